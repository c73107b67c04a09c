// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/issuepage/pagerules.h"

#include "core/datafile.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

std::string anyOf(const std::vector<std::string>& patterns)
{
    std::string source = "(?|";
    for (const std::string& pattern : patterns)
        source += "(?:" + pattern + ")|";
    source.back() = ')';
    return source;
}

PageRules load()
{
    const auto file = readDataFile(u":/tracefold/formats/issuepages.json"_s, 1);
    Q_ASSERT(file);
    const auto rule = [rules = file->value("rules"_L1)](const char* name) {
        return PageRule(stringsOf(rules[QLatin1StringView(name)]["patterns"_L1]));
    };
    PageRules rules{.title = rule("title"),
                    .aboveTitle = rule("above_title"),
                    .belowTitle = rule("below_title"),
                    .opening = rule("opening"),
                    .post = rule("post"),
                    .endOfPost = rule("end_of_post"),
                    .bot = rule("bot"),
                    .automaticReply = rule("automatic_reply"),
                    .footer = rule("footer"),
                    .furniture = rule("furniture"),
                    .unfilledTemplate = rule("template"),
                    .section = rule("section"),
                    .leadIn = rule("lead_in"),
                    .output = rule("output"),
                    .message = rule("message"),
                    .personal = rule("personal"),
                    .fix = rule("fix"),
                    .cause = rule("cause"),
                    .unsettled = rule("unsettled"),
                    .stillFails = rule("still_fails")};
    for (const QJsonValue site : file->value("sites"_L1).toArray())
        rules.sites.push_back({site["name"_L1].toString().toStdString(), PageRule(stringsOf(site["signs"_L1]))});
    const QJsonObject languages = file->value("languages"_L1).toObject();
    for (const QString& definition : languages.keys()) {
        for (const std::string& word : stringsOf(languages[definition]))
            rules.languages[word] = definition.toStdString();
    }
    return rules;
}

} // namespace

PageRule::PageRule(const std::vector<std::string>& patterns)
    : m_any(anyOf(patterns))
{
}

const PageRules& PageRules::builtIn()
{
    static const PageRules rules = load();
    return rules;
}

} // namespace tracefold
