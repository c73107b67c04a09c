// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/lines/survey.h"

#include "core/text.h"
#include "parsers/lines/cleaning.h"
#include "parsers/lines/formattable.h"
#include "parsers/lines/jsonline.h"
#include "parsers/lines/recentstarts.h"

#include <algorithm>
#include <charconv>
#include <deque>
#include <unordered_set>

namespace tracefold {
namespace {

/// How one prefix is spread over the lines that are not blank.
class PrefixCounts
{
public:
    void count(int line, std::string_view prefix, std::string_view label, bool beforeWholeLine)
    {
        const bool adjacent = m_hits > 0 && line == m_lastLine + 1;
        const std::string_view digits = trimmed(prefix);
        int number = 0;
        std::from_chars(digits.data(), digits.data() + digits.size(), number);

        m_run = adjacent ? m_run + 1 : 1;
        m_longestRun = std::max(m_longestRun, m_run);
        // Frames are numbered from 0, and lines from 1.
        m_count = adjacent && number - 1 == m_lastNumber ? m_count + 1 : 1;
        if (number >= m_count)
            m_longestCount = std::max(m_longestCount, m_count);
        m_repeats += adjacent && label == m_lastLabel ? 1 : 0;
        m_labels.insert(label);
        m_beforeWholeLine |= beforeWholeLine;
        m_lastLine = line;
        m_lastNumber = number;
        m_lastLabel = label;
        ++m_hits;
    }

    [[nodiscard]] bool shows(LineFormat::Evidence evidence, int lines) const
    {
        const auto covers = [lines](int part, int percent) { return part * 100 >= lines * percent; };
        switch (evidence) {
        case LineFormat::Evidence::Few:
            return m_hits > 0 && (covers(m_hits, 30) || m_longestRun >= 3);
        case LineFormat::Evidence::Runs:
            return m_longestRun >= 12 || (m_longestRun >= 3 && covers(m_hits, 30));
        case LineFormat::Evidence::Labels:
            return (m_repeats >= 3 && m_repeats * 10 >= m_hits && (m_longestRun >= 12 || covers(m_hits, 20)))
                || (m_hits >= 3 && covers(m_hits, 90) && std::ssize(m_labels) * 2 <= m_hits);
        case LineFormat::Evidence::Counting:
            return m_longestCount >= 4 && covers(m_longestCount, 60);
        case LineFormat::Evidence::EveryLine:
            return m_hits >= 3 && covers(m_hits, 95) && m_beforeWholeLine;
        case LineFormat::Evidence::None:
        case LineFormat::Evidence::Columns:
            break;
        }
        return true;
    }

private:
    int m_hits = 0;
    int m_run = 0;
    int m_longestRun = 0;
    int m_count = 0;
    int m_longestCount = 0;
    int m_repeats = 0;
    bool m_beforeWholeLine = false;
    std::unordered_set<std::string_view> m_labels;
    int m_lastLine = 0;
    int m_lastNumber = 0;
    std::string_view m_lastLabel;
};

/// LineFormats::match() for many lines, which outlive it. A match's time and texts may be another line's.
class CertainFormats
{
public:
    explicit CertainFormats(const LineFormats& formats)
        : m_formats(formats)
    {
    }

    LayoutMatch match(std::string_view text)
    {
        return m_recent.of(text, std::bind_front(&LineFormats::match, &m_formats));
    }

    std::string_view withoutPrefixes(std::string_view text)
    {
        for (int prefixes = 0; prefixes < MaxPrefixes; ++prefixes) {
            const LayoutMatch prefix = match(text);
            if (!prefix || !m_formats[prefix.format].isPrefix)
                break;
            text.remove_prefix(prefix.size);
        }
        return text;
    }

private:
    const LineFormats& m_formats;
    RecentStarts m_recent;
};

/// The doubtful formats that count on any of \a lines, in order. No other can be borne out.
std::vector<int> possibleFormats(const LineFormats& formats, const std::vector<std::string_view>& lines)
{
    std::vector<int> unmet = formats.doubtful();
    const auto meet = [&](std::string_view line) {
        LayoutMatch all = formats.match(line);
        std::erase_if(unmet, [&](int format) {
            if (!formats[format].isPrefix && all.fields.level != Level::None)
                return false;
            const LayoutMatch match = formats.matchOnly(format, line);
            all.seen = std::max(all.seen, match.seen);
            all.digitsMatter |= match.digitsMatter;
            return static_cast<bool>(match);
        });
        return all;
    };
    RecentStarts recent;
    for (const std::string_view line : lines)
        recent.of(line, meet);
    std::vector<int> possible;
    std::ranges::set_difference(formats.doubtful(), unmet, std::back_inserter(possible));
    return possible;
}

/// The first line of the program's output if \a text is a transport's JSON, and else \a text. \a kept owns it.
std::string_view withoutTransports(CertainFormats& certain, std::string_view text, std::deque<std::string>& kept)
{
    JsonLine json;
    for (int depth = 0; depth < MaxJsonDepth; ++depth) {
        if (!mayBeJsonLine(text) || !glanceAtJsonLine(text, json) || !json.wrapsOutput || json.isBatch)
            break;
        const std::string_view output = kept.emplace_back(json.message, 0, json.message.find('\n'));
        text = certain.withoutPrefixes(cleanedLine(output, kept.emplace_back()));
    }
    return text;
}

/// Whether what follows \a prefix in \a line is what no logger prints after its own header: indented, set further
/// apart than a header's message, or with a prefix or a header of its own.
bool isWholeLine(CertainFormats& certain, std::string_view line, const LayoutMatch& prefix)
{
    const std::string_view rest = line.substr(prefix.size);
    if (rest.starts_with("  ") || rest.starts_with('\t'))
        return true;
    if (!prefix.fields.time)
        return mayBeJsonLine(rest) || certain.match(rest);
    const std::size_t headerSize = certain.match(line).size;
    return headerSize < prefix.size || (headerSize == prefix.size && certain.match(rest));
}

bool isBorneOut(const LineFormats& formats, int format, const std::vector<std::string_view>& lines)
{
    CertainFormats certain(formats);
    RecentStarts recent;
    PrefixCounts counts;
    int counted = 0;
    for (const std::string_view line : lines) {
        if (trimmed(line).empty())
            continue;
        LayoutMatch match = recent.of(line, std::bind_front(&LineFormats::matchOnly, &formats, format));
        // The label must be this line's own.
        if (!match.fields.stream.empty())
            match = formats.matchOnly(format, line);
        // A doubtful header adds nothing to a line whose level is known.
        if (match && (formats[format].isPrefix || certain.match(line).fields.level == Level::None)) {
            const bool beforeWholeLine
                = formats[format].evidence == LineFormat::Evidence::EveryLine && isWholeLine(certain, line, match);
            counts.count(counted, line.substr(0, match.size), match.fields.stream, beforeWholeLine);
        }
        ++counted;
    }
    return counts.shows(formats[format].evidence, counted);
}

/// Taking one prefix off may lay the next one bare. Returns the formats that are possible in what is left.
std::vector<int> peel(const LineFormats& formats, std::vector<std::string_view>& rests, std::vector<int>& confirmed)
{
    const auto isNext = [&](int format) {
        return formats[format].isPrefix && std::ranges::count(confirmed, format) == 0
            && isBorneOut(formats, format, rests);
    };
    CertainFormats certain(formats);
    while (true) {
        std::vector<int> possible = possibleFormats(formats, rests);
        const auto next = std::ranges::find_if(possible, isNext);
        if (next == possible.end())
            return possible;
        for (std::string_view& rest : rests) {
            if (const LayoutMatch match = formats.matchOnly(*next, rest))
                rest = certain.withoutPrefixes(rest.substr(match.size));
        }
        confirmed.push_back(*next);
    }
}

/// Without names if none of \a lines gives any.
NamedColumns columnsOf(const LineFormat& format, const std::vector<std::string_view>& lines)
{
    NamedColumns columns;
    const auto naming
        = std::ranges::find_if(lines, [&](std::string_view line) { return line.starts_with(format.columnsAfter); });
    if (naming == lines.end())
        return columns;
    NamedColumns::forEachCell(trimmed(naming->substr(format.columnsAfter.size())), [&](std::size_t index, auto name) {
        if (std::ranges::count(format.statusColumns, columns.names.emplace_back(name)) > 0)
            columns.status = index;
        return true;
    });
    return columns;
}

void confirmHeaders(const LineFormats& formats, const std::vector<std::string_view>& rests,
                    const std::vector<int>& possible, ConfirmedFormats& confirmed)
{
    for (const int format : formats.doubtful()) {
        if (formats[format].evidence == LineFormat::Evidence::Columns) {
            if (!confirmed.columns.names.empty())
                continue;
            confirmed.columns = columnsOf(formats[format], rests);
            if (!confirmed.columns.names.empty())
                confirmed.headers.push_back(format);
        } else if (!formats[format].isPrefix && std::ranges::binary_search(possible, format)
                   && isBorneOut(formats, format, rests)) {
            confirmed.headers.push_back(format);
        }
    }
}

} // namespace

ConfirmedFormats confirmedFormats(const LineFormats& formats, std::span<const std::string_view> lines)
{
    std::deque<std::string> outputs;
    CertainFormats certain(formats);
    std::vector<std::string_view> rests;
    for (const std::string_view line : lines)
        rests.push_back(withoutTransports(certain, certain.withoutPrefixes(line), outputs));
    ConfirmedFormats confirmed;
    const std::vector<int> possible = peel(formats, rests, confirmed.prefixes);
    confirmHeaders(formats, rests, possible, confirmed);

    bool carried = false;
    for (std::string_view& rest : rests) {
        if (const LayoutMatch header = certain.match(rest); header && formats[header.format].carries) {
            rest = certain.withoutPrefixes(rest.substr(header.size));
            carried = true;
        }
    }
    if (carried)
        peel(formats, rests, confirmed.prefixes);
    return confirmed;
}

} // namespace tracefold
