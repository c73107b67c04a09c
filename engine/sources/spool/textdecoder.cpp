// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/sources/spool/textdecoder.h"

#include "core/ascii.h"
#include "core/text.h"

#include <algorithm>
#include <set>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

/// How much is held back while the encoding or the line ends are in doubt.
constexpr std::size_t MaxHeldBytes = std::size_t{1} << 20;

/// Whether a line ends in more ASCII than any text in UTF-16 has by chance.
bool hasNarrowLine(std::string_view bytes)
{
    constexpr std::size_t Enough = 24;
    const auto isNarrow = [](char c) { return (c >= ' ' && c <= '~') || c == '\t' || c == '\r' || c == '\n'; };
    for (std::size_t end = bytes.find('\n', Enough); end != std::string_view::npos; end = bytes.find('\n', end + 1)) {
        const std::string_view last = bytes.substr(end - Enough, Enough);
        if (std::ranges::all_of(last, isNarrow) && contains(last, " "))
            return true;
    }
    return false;
}

} // namespace

bool endsLinesWithReturn(std::string_view text)
{
    // A bar is redrawn after a return, whereas a line ends in one.
    const bool redrawn = text.starts_with('\r') || !text.ends_with('\r');
    int segments = 0;
    int gauges = 0;
    std::set<std::string> wordings;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view segment = rest.substr(0, rest.find('\r'));
        rest.remove_prefix(std::min(segment.size() + 1, rest.size()));
        if (trimmed(segment).empty())
            continue;
        ++segments;
        gauges += contains(segment, "%") || contains(segment, "it/s") || contains(segment, "ETA") ? 1 : 0;
        std::string letters;
        std::ranges::copy_if(segment, std::back_inserter(letters), isLetter);
        if (wordings.size() < 2)
            wordings.insert(std::move(letters));
    }
    return contains(text, "\r") && gauges * 4 < segments * 3 && !(redrawn && wordings.size() == 1);
}

TextDecoder::TextDecoder(const EncodingGuess& encoding)
{
    use(encoding);
}

void TextDecoder::use(const EncodingGuess& encoding)
{
    m_encoding = encoding;
    if (!encoding.name.isEmpty() && QStringConverter::encodingForName(encoding.name) != QStringConverter::Utf8)
        m_decoder.emplace(encoding.name);
}

std::string TextDecoder::decode(std::string bytes, bool last)
{
    return withNewlines(toUtf8(std::move(bytes), last), last);
}

std::string TextDecoder::toUtf8(std::string bytes, bool last)
{
    if (m_encoding.name.isEmpty()) {
        if (m_undecided.empty() && findBeyondAscii(bytes) == bytes.size())
            return bytes;
        // Half a character would spoil the guess, so it is made on whole lines.
        m_undecided.append(bytes);
        const std::size_t whole
            = last || m_undecided.size() > MaxHeldBytes ? m_undecided.size() : m_undecided.find_last_of("\r\n") + 1;
        use(guessEncoding(std::string_view(m_undecided).substr(0, whole)));
        bytes = m_undecided.substr(0, m_encoding.name.isEmpty() ? whole : m_undecided.size());
        m_undecided.erase(0, bytes.size());
    }
    if (!m_decoder)
        return bytes;
    m_metNarrowLine = m_metNarrowLine || (m_encoding.name.startsWith("UTF-16"_L1) && hasNarrowLine(bytes));
    QString text = std::exchange(m_surrogate, {}) + QString(m_decoder->decode(QByteArrayView(bytes)));
    if (!text.isEmpty() && text.back().isHighSurrogate()) {
        m_surrogate = text.back();
        text.chop(1);
    }
    return text.toStdString();
}

std::string TextDecoder::withNewlines(std::string text, bool last)
{
    if (m_lineEnds == LineEnds::Unknown) {
        const bool newline = contains(text, "\n");
        m_firstLine.append(text);
        if (!newline && !last && m_firstLine.size() < MaxHeldBytes && contains(m_firstLine, "\r"))
            return {};
        text = std::exchange(m_firstLine, {});
        if (newline || contains(text, "\r"))
            m_lineEnds = !newline && endsLinesWithReturn(text) ? LineEnds::Returns : LineEnds::Newlines;
    }
    if (m_lineEnds != LineEnds::Returns)
        return text;
    std::string lines;
    for (const char c : text) {
        if (c != '\n' || !m_afterReturn)
            lines += c == '\r' ? '\n' : c;
        m_afterReturn = c == '\r';
    }
    return lines;
}

} // namespace tracefold
