// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/issues/library/fixreply.h"

#include "core/pattern.h"

namespace tracefold {
namespace {

constexpr qsizetype JudgedChars = 4000;
constexpr int MinScore = 2;

struct Cue
{
    Pattern pattern;
    int score;
};

int scoreOf(const IssueComment& comment)
{
    static const std::array cues{
        // Fixed in 2.3.1.  This solved it for me.
        Cue{Pattern(
                R"((?i)\b(?:fixed|solved|resolved|fixes|solves|the (?:fix|solution) (?:is|was)|work ?around)"
                R"(|work(?:s|ed) (?:for me|now|fine after)|did the trick)\b|已修复|已解决|解决了|解决方[法案]|规避)"),
            3},
        // Upgrade to 2.3, or set CUDA_HOME.
        Cue{Pattern(R"((?i)\b(?:(?:up|down)grad(?:e|ed|ing)|(?:re)?install(?:ing)?|you (?:need|have) to|try setting)"
                    R"(|make sure|caused by|root cause)\b|升级|降级|重新安装|改成|改为|原因是)"),
            2},
        // Same problem here.  It still fails.  Is this fixed?
        Cue{Pattern(
                R"((?i)\b(?:same (?:issue|problem|error|here)(?![\s\S]*\b(?:fixed|solved)\b)|any (?:updates?|news))"
                R"(|(?:not|n't|never) (?:been |yet )?(?:fix|solv|resolv|work|help)\w*|still (?:fail|happen|get|see))"
                R"(\w*)\b|n't (?:fix|solv|work|help)|\?\s*$|同样的?问题|没有?解决|未解决|解决了[吗么])"),
            -5},
        // This issue has been automatically marked as stale.
        Cue{Pattern(R"((?i)\bautomatically (?:marked|closed|locked)|\bas stale\b)"), -9},
        // Spam offers a download as the fix: "get fix.zip, password: 1234"
        Cue{Pattern(
                R"((?is)^(?=.*\b(?:pass(?:word|code)?|pwd)\b)(?=.*(?:\bdownload|\.(?:zip|rar|7z|exe)\b|\barchive\b)))"
                R"((?=.*https?://))"),
            -9},
    };
    // What it quotes of earlier comments is not its own.
    static const Pattern quotation(R"((?m)^>.*$)");
    const std::string text = quotation.replaced(comment.text.left(JudgedChars).toStdString(), "");
    int score = 0;
    for (const Cue& cue : cues)
        score += cue.pattern.matches(text) ? cue.score : 0;
    return score > 0 && comment.byMaintainer ? score + 1 : score;
}

} // namespace

const IssueComment* likelyFix(const StoredIssue& issue)
{
    const IssueComment* best = nullptr;
    int bestScore = MinScore - 1;
    for (const IssueComment& comment : issue.comments) {
        if (const int score = scoreOf(comment); score > bestScore) {
            best = &comment;
            bestScore = score;
        }
    }
    return best;
}

} // namespace tracefold
