// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/columns/fieldrole.h"

#include <QString>

#include <bitset>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace tracefold {

struct Snapshot;

/// What a sample of a log's lines shows about how to lay out its rows.
struct RowSurvey
{
    static constexpr std::size_t MaxLines = 960;

    struct Field
    {
        std::string name;
        FieldRole role = FieldRole::Text;
        /// Which of the sample's records have it.
        std::bitset<MaxLines> records;
        /// In characters, enough for nearly all of its values.
        int width = 0;
        /// Its value, if it is always the same.
        std::optional<std::string> constant;
        /// It has so few values that they sort the records into kinds.
        bool isCategory = false;
    };

    /// As LogStyle::format names it.
    QString format;
    /// The most telling first.
    std::vector<Field> fields;
    /// In characters, enough for most messages that fields follow.
    int messageWidth = 0;
    bool hasLevels = false;

    /// As LogLine::time counts.
    std::optional<std::int64_t> firstTime;
    /// In milliseconds, from that to the latest.
    std::int64_t duration = 0;
    /// Whether the program's own times have fractions of a second. Those that a CI system adds do not count.
    bool hasMilliseconds = false;
    /// The words that the prefix or header of every line has.
    std::set<std::string, std::less<>> repeatedWords;
    /// Whether it is a log of records, or times and prefixes take much of each row.
    bool isCrowded = false;
};

/// Reads at most 256 KiB, spread over the log, so the GUI thread may call it.
[[nodiscard]] RowSurvey surveyRows(const Snapshot& snapshot);

} // namespace tracefold
