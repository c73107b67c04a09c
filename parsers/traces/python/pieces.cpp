// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/traces/python/pieces.h"

#include "core/pattern.h"
#include "core/text.h"
#include "parsers/traces/python/pythonlines.h"

#include <algorithm>

namespace tracefold::python {
namespace {

// Traceback (most recent call last):  File "train.py", line 3, in <module>
const Pattern GluedHeader(R"(Traceback \(most recent call last\):\s*(?:File "|Traceback ))");
const Pattern
    HeaderOrFrame(R"((?:Original )?Traceback \(most recent call last\):|File "[^"]+", line \d+(?:, in \S+)?)");
// main() KeyError: 'total'
const Pattern ExceptionAfterCode(R"((?:^|\s)[A-Za-z_][\w.]*(?:Error|Exception): )");
constexpr std::size_t MaxPiecesOfLine = 512;

/// "main()main()" is "main()".
std::string_view once(std::string_view text)
{
    constexpr std::size_t ShortestUnit = 5;
    constexpr std::size_t MostCopies = 16;
    if (std::ranges::none_of(text, isLetter))
        return text;
    for (std::size_t copies = MostCopies; copies > 1; --copies) {
        const std::size_t unit = text.size() / copies;
        if (unit >= ShortestUnit && unit * copies == text.size() && text.starts_with(text.substr(unit)))
            return text.substr(0, unit);
    }
    return text;
}

/// The interpreter writes an exception's module, dot, name, colon and message one by one.
std::string_view withoutStrayPunctuation(std::string_view text)
{
    return text.substr(std::min(text.size(), text.find_first_not_of(".: ")));
}

void append(Piece::Kind kind, const LogLine& line, std::string_view body, std::vector<Piece>& pieces)
{
    pieces.push_back({kind, withBody(line, body)});
}

void appendText(const LogLine& line, std::string_view text, std::vector<Piece>& pieces)
{
    const std::string_view content = trimmed(text);
    const auto exception = exceptionOf(withoutStrayPunctuation(content));
    if (exception && exception->sure) {
        std::string mended(once(exception->type));
        if (!exception->message.empty() || content.ends_with(':'))
            mended.append(": ").append(once(withoutStrayPunctuation(exception->message)));
        append(Piece::Kind::Exception, line, mended, pieces);
    } else if (chainMarkerOf(content)) {
        append(Piece::Kind::Marker, line, content, pieces);
    } else if (introductionOf(content)) {
        append(Piece::Kind::Introduction, line, content, pieces);
    } else {
        append(Piece::Kind::Text, line, std::string(indentOf(text), ' ').append(once(content)), pieces);
    }
}

} // namespace

StoredLine withBody(LogLine line, std::string_view body)
{
    const std::string text = std::string(line.text.substr(0, line.text.size() - line.body.size())).append(body);
    line.text = text;
    line.body = line.text.substr(text.size() - body.size());
    StoredLine stored;
    stored.assign(line);
    return stored;
}

bool isGluedHeader(std::string_view text)
{
    return GluedHeader.matches(text);
}

void appendPieces(const LogLine& line, std::vector<Piece>& pieces)
{
    std::string_view rest = line.body;
    std::size_t count = 0;
    for (Match next; count < MaxPiecesOfLine && (next = HeaderOrFrame.match(rest)); ++count) {
        if (const std::string_view lead = rest.substr(0, next.begin()); !trimmed(lead).empty())
            appendText(line, lead, pieces);
        if (next[0].starts_with("File"))
            append(Piece::Kind::Frame, line, std::string("  ").append(next[0]), pieces);
        else
            append(next[0].starts_with("Original") ? Piece::Kind::QuotedHeader : Piece::Kind::Header, line, next[0],
                   pieces);
        rest = next.rest();
    }
    if (const Match exception = count > 0 ? ExceptionAfterCode.match(rest) : Match()) {
        appendText(line, rest.substr(0, exception.begin()), pieces);
        rest.remove_prefix(exception.begin());
    }
    if (count == 0 || !trimmed(rest).empty())
        appendText(line, rest, pieces);
}

} // namespace tracefold::python
