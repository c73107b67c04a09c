// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/lines/startreader.h"

namespace tracefold {
namespace {

constexpr int MaxHeaders = 3;

} // namespace

struct StartReader::Reading
{
    std::string_view line;
    std::string_view rest = line;
    DecodedStart start;

    [[nodiscard]] std::uint32_t offsetOf(std::string_view part) const
    {
        return part.data() ? static_cast<std::uint32_t>(part.data() - line.data()) : 0;
    }

    /// Notes how far \a match, which it returns, has looked into the rest.
    LayoutMatch noting(const LayoutMatch& match)
    {
        start.seen = std::max(start.seen, offsetOf(rest) + static_cast<std::uint32_t>(match.seen));
        start.digitsMatter |= match.digitsMatter;
        return match;
    }
};

StartReader::StartReader(std::shared_ptr<const LineFormats> formats, const ConfirmedFormats& confirmed)
    : m_formats(std::move(formats))
    , m_doubtfulHeaders(confirmed.headers)
    , m_doubtfulPrefixes(confirmed.prefixes)
{
}

DecodedStart StartReader::startOf(std::string_view line) const
{
    Reading reading{line};
    DecodedStart& start = reading.start;
    const LayoutMatch header = takePrefixes(reading);
    start.prefixes = static_cast<std::uint8_t>(start.parts.size());
    start.textBegin = reading.offsetOf(reading.rest);
    start.headerEnd = start.textBegin + static_cast<std::uint32_t>(header.size);
    start.hasGluingPrefix
        = std::ranges::any_of(start.parts, [this](const auto& part) { return (*m_formats)[part.format].glues; });
    takeHeaders(header, reading);
    start.bodyBegin = reading.offsetOf(reading.rest);
    start.stream = start.streamOf(line);
    return start;
}

LayoutMatch StartReader::matchCertain(Reading& reading) const
{
    for (const int format : m_doubtfulHeaders) {
        if (LayoutMatch match = reading.noting(m_formats->matchOnly(format, reading.rest)))
            return match;
    }
    return reading.noting(m_formats->match(reading.rest));
}

LayoutMatch StartReader::takePrefixes(Reading& reading) const
{
    // A doubtful prefix comes once: in "0:    1: main", the second number is a frame's.
    auto doubtful = m_doubtfulPrefixes.begin();
    for (int prefixes = 0; prefixes < MaxPrefixes; ++prefixes) {
        const LayoutMatch certain = matchCertain(reading);
        LayoutMatch prefix = certain && (*m_formats)[certain.format].isPrefix ? certain : LayoutMatch{};
        for (; !prefix && doubtful != m_doubtfulPrefixes.end(); ++doubtful)
            prefix = reading.noting(m_formats->matchOnly(*doubtful, reading.rest));
        if (!prefix)
            return certain;
        addPart(prefix, reading);
        reading.rest.remove_prefix(prefix.size);
    }
    return {};
}

void StartReader::takeHeaders(LayoutMatch header, Reading& reading) const
{
    DecodedStart& start = reading.start;
    for (int count = 0; header && count < MaxHeaders; ++count) {
        const LineFormat& format = (*m_formats)[header.format];
        addPart(header, reading);
        start.level = header.fields.level == Level::None ? start.level : header.fields.level;
        start.quotesValues = format.quotesValues;
        start.requestFormat
            = static_cast<std::int16_t>(format.tellsOfRequest() ? header.format : LayoutMatch::NoFormat);
        reading.rest.remove_prefix(format.staysInBody ? 0 : header.size);
        if (!format.carries)
            break;
        header = takePrefixes(reading);
    }
}

void StartReader::addPart(const LayoutMatch& match, Reading& reading) const
{
    const LineFormat& format = (*m_formats)[match.format];
    reading.start.isPiece |= format.isPiece;
    reading.start.escapesInOctal |= format.escapesInOctal;
    reading.start.parts.append({.begin = reading.offsetOf(reading.rest),
                                .streamBegin = reading.offsetOf(match.fields.stream),
                                .timeBegin = reading.offsetOf(match.fields.timeText),
                                .format = static_cast<std::uint16_t>(match.format),
                                .streamSize = static_cast<std::uint16_t>(match.fields.stream.size()),
                                .timeSize = static_cast<std::uint16_t>(match.fields.timeText.size())});
}

} // namespace tracefold
