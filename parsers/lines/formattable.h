// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/pattern.h"
#include "parsers/lines/layouttree.h"

namespace tracefold {

/// How many prefixes are taken off one line.
constexpr int MaxPrefixes = 8;

/// One entry of a file in resources/formats, whose fields docs/formats.md describes.
struct LineFormat
{
    /// What the start of a log must show before a format that could be ordinary text is believed.
    enum class Evidence { None, Few, Runs, Labels, Counting, EveryLine, Columns };

    std::string id;
    /// What users are told it is. Formats that are spellings of one share it.
    std::string name;
    bool isPrefix = false;
    std::vector<LayoutPath> paths;
    std::optional<Pattern> unless;
    /// For layouts that have no level field.
    Level level = Level::None;
    Evidence evidence = Evidence::None;
    /// The prefix also turns up in the middle of lines.
    bool glues = false;
    /// The header's message is another program's line, with prefixes and a header of its own.
    bool carries = false;
    /// The header is a part of the message too.
    bool staysInBody = false;
    /// The message has quoted values, which may hold whole traces.
    bool quotesValues = false;
    /// The line goes on in a later one.
    bool isPiece = false;
    /// Control characters in the message are spelled as rsyslog does: #012.
    bool escapesInOctal = false;
    /// Every line up to the next header belongs to the record, and may hold its fields.
    bool takesAllLines = false;
    /// What starts the line that names the columns, for Evidence::Columns.
    std::string columnsAfter;
    /// The names that the column with an HTTP status may have.
    std::vector<std::string> statusColumns;
    /// The message tells of a request, whose HTTP status follows one of these texts and gives the level.
    std::vector<std::string> statusAfter;
    /// Matched at the start of the header, and only when fields are asked for. It has a group for each name.
    std::optional<Pattern> fields;
    std::vector<std::string> fieldNames;

    [[nodiscard]] bool tellsOfRequest() const { return !statusAfter.empty() || !statusColumns.empty(); }
    /// The level that the status in \a body gives, or None.
    [[nodiscard]] Level levelOfRequest(std::string_view body) const;
};

class LineFormats
{
public:
    /// An earlier format wins over a later one.
    explicit LineFormats(std::vector<LineFormat> formats);

    [[nodiscard]] const LineFormat& operator[](int format) const { return m_formats[format]; }
    /// The formats that need evidence, in order.
    [[nodiscard]] const std::vector<int>& doubtful() const { return m_doubtful; }

    /// The format that \a text starts with, of those that need no evidence.
    [[nodiscard]] LayoutMatch match(std::string_view text) const;
    [[nodiscard]] LayoutMatch matchOnly(int format, std::string_view text) const;

private:
    [[nodiscard]] LayoutMatch matchIn(const LayoutTree& tree, std::string_view text) const;

    std::vector<LineFormat> m_formats;
    std::vector<bool> m_unlessTellsDigits;
    LayoutTree m_certain;
    std::vector<int> m_doubtful;
    /// One for each format.
    std::vector<LayoutTree> m_trees;
};

} // namespace tracefold
