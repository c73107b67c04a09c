// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/logview/sourcelinks.h"

#include "core/text.h"
#include "parsers/traces/trace.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

std::optional<SourceLink> linkOf(const Frame& frame, const QString& text)
{
    // ", line 12    :12    (12)    :line 12
    static const QRegularExpression lineNumber(uR"(\G(?:"?,? line |:line |:)\d+|\G\(\d+\))"_s);
    const QString file = toQString(frame.file);
    const qsizetype begin = file.isEmpty() || file.startsWith(u'<') ? -1 : text.indexOf(file);
    if (begin < 0)
        return std::nullopt;
    const qsizetype end = begin + file.size();
    const qsizetype suffix = lineNumber.match(text, end).capturedLength();
    return SourceLink{{static_cast<int>(begin), static_cast<int>(end + suffix)}, file, frame.line};
}

} // namespace

std::vector<SourceLink> sourceLinksIn(const QString& text, const Frame* frame)
{
    if (const auto link = frame ? linkOf(*frame, text) : std::nullopt)
        return {*link};

    // src/main.cpp:12    C:\app\Program.cs(12,5)    /app/train.py", line 12    Main.java:[12,5]
    // The endings are listed so that example.org:443 is no link.
    static const QRegularExpression place(
        uR"((?<![\w./\\~@+-])((?:[A-Za-z]:)?[\w./\\~@+-]{1,400}\.(?:pyx?|[ch]|cc|[ch]pp|[ch]xx|cuh?|mm?|rs|go|java|kts?)"
        uR"(|scala|groovy|gradle|[cm]?[jt]sx?|vue|rb|php|cs|fs|swift|dart|exs?|hs|lua|p[lm]|sh|cmake|ya?ml|toml|json|xml))"
        uR"()(?::\[?|\(|", line )(\d{1,9})\b)"_s,
        QRegularExpression::UseUnicodePropertiesOption);
    std::vector<SourceLink> links;
    for (const QRegularExpressionMatch& match : place.globalMatch(text)) {
        // The rest of a URL.
        if (match.capturedView(1).startsWith(u"//"))
            continue;
        links.push_back({{static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedEnd())},
                         match.captured(1),
                         match.capturedView(2).toInt()});
    }
    return links;
}

Columns dispensableFolders(const SourceLink& link, int excess)
{
    constexpr int WorthLeavingOut = 8;
    std::vector<int> separators;
    for (int at = 0; at < link.file.size(); ++at) {
        if (link.file[at] == u'/' || link.file[at] == u'\\')
            separators.push_back(at);
    }
    if (excess <= 0 || separators.size() < 2)
        return {};
    const int end = *std::upper_bound(separators.begin(), separators.end() - 2, std::max(excess, WorthLeavingOut));
    return end < WorthLeavingOut ? Columns() : Columns{link.columns.begin, link.columns.begin + end};
}

} // namespace tracefold
