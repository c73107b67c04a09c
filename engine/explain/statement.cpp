// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/explain/statement.h"

#include "core/linereader.h"
#include "core/pattern.h"
#include "core/text.h"
#include "parsers/lines/ansi.h"

namespace tracefold {
namespace {

//  5%|▌         | 1/20 [00:04<01:34,  5.00s/it]      [=====>    ] 40%
const Pattern ProgressBar(R"(\d%\s*\|.*\||\[[=#]{2,}>?[ .-]*\].*\d|\d(?:it/s|s/it)\])");
// ------      75 |      Fatal error:
const Pattern Stub(R"(^(?:[\s|=*#_.:+-]*|\s*\d+\s*\|\s*|(?i:\s*(?:fatal )?error:\s*))$)");
// - C++ Call Stack: (For framework developers)
const Pattern ForOthers(R"((?i)\(for \w+ developers\))");
// - Ascend Error Message:
const Pattern Heading(R"(^\s*- [A-Z][\w +]{2,40}:(?:\s*\(.*\))?\s*$)");
// [Hint: If you need C++ stacktraces for debugging, please set `FLAGS_call_stack_level=2`.]
const Pattern
    StockHint(R"((?i)^\W*(?:(?:hint|note): )?(?:if you need .*stack ?traces|run with .*to display a backtrace))"
              R"(|^\W*for (?:further|more) information,? (?:visit|see) http\S+\s*$)");
// Failed reason:[f 0720 09:25:17.416915 32 matmul_op.cc:51] Check failed      ✘ [ERROR] TS2304
const Pattern Opening(R"(^(?:(?:[A-Za-z ]{1,20}:\s*)?\[[^\]]{0,24}\d\d:\d\d:\d\d[^\]]{0,80}\])"
                      R"(|(?:✘ )?(?i:\[error\]|error:(?= )))\s*(?=\S))");
// [GHC-07626]
const Pattern BareCode(R"(^\[?[A-Z]+-?\d+\]?:?$)");
// Could you please report this issue?
const Pattern Plea(R"((?i)(?<=\S)\s+(?:could you )?please (?:report|file) (?:this|an?) (?:issue|bug)[.?!]?\s*$)");
// to broadcast. The value      not found (required by /usr/lib/a.so)
const Pattern LeadEnd(R"((?<=[\w)\]'"])(?:[.!](?= [A-Z])| (?=\([^()]{30,}\)$)))");
// >>> p = fc(i)      ...     step(x)
const Pattern Typed(R"(^\s*(>>>|\.\.\.)(?: (.*))?$)");

/// A message of up to this size is a headline as it stands: two lines of the side panel.
constexpr std::size_t WholeHeadlineBytes = 100;
constexpr std::size_t LeastLeadBytes = 16;
constexpr qsizetype MaxGistLength = 4000;
/// What a statement printed before it failed lies between it and its trace.
constexpr std::int64_t MaxLinesToPrompt = 50;
constexpr std::size_t MaxTypedBytes = 1000;

} // namespace

QStringList tellingDetails(const Finding& finding)
{
    QStringList kept;
    bool forOthers = false;
    for (const QString& detail : finding.details) {
        const std::string line = detail.toStdString();
        if (ForOthers.matches(line) || Heading.matches(line))
            forOthers = ForOthers.matches(line);
        if (!forOthers && !ProgressBar.matches(line) && !Stub.matches(line) && !StockHint.matches(line)
            && detail.trimmed() != finding.message.trimmed())
            kept.append(detail);
    }
    while (!kept.isEmpty() && Heading.matches(kept.back().toStdString()))
        kept.removeLast();
    return kept;
}

Gist gistOf(const Finding& finding)
{
    Gist gist{.details = finding.details};
    std::string text = Plea.replaced(Opening.replaced(finding.message.left(MaxGistLength).toStdString(), ""), "");
    if (BareCode.matches(text) && !gist.details.isEmpty())
        text += ' ' + gist.details.takeFirst().trimmed().left(MaxGistLength).toStdString();
    const Match end = text.size() > WholeHeadlineBytes ? LeadEnd.match(text, LeastLeadBytes) : Match();
    gist.lead = toQString(trimmed(std::string_view(text).substr(0, end ? end.end() : text.size())));
    if (end)
        gist.rest = toQString(trimmed(end.rest()));
    return gist;
}

void quoteTypedCode(Finding& finding, const LineReader& reader)
{
    if (!finding.chain || !finding.userFrame)
        return;
    Frame& frame = *finding.userFrame;
    // A function's lines were typed at some earlier prompt.
    if (!frame.code.empty() || (frame.file != "<stdin>" && frame.file != "<console>") || frame.function != "<module>"
        || frame.line < 1)
        return;
    std::vector<MessageLine> statement;
    std::string buffer;
    const auto collect = [&](const RawLine& line) {
        const Match typed = Typed.match(withoutAnsi(line.text, buffer));
        if (typed[1] == ">>>")
            statement.clear();
        if (typed[1] == ">>>" || (typed && !statement.empty()))
            statement.push_back({line.number, std::string(trimmed(typed[2]))});
        return true;
    };
    const LineNumber trace = finding.chain->extent().begin;
    reader.forEach({std::max(trace - MaxLinesToPrompt, LineNumber{}), trace}, collect, MaxTypedBytes);
    const auto index = static_cast<std::size_t>(frame.line - 1);
    if (index >= statement.size() || statement[index].text.empty())
        return;
    frame.code = statement[index].text;
    frame.lines = LineRange::of(statement[index].number);
}

} // namespace tracefold
