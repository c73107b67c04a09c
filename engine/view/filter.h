// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/query/linematcher.h"
#include "parsers/logline.h"

#include <QStringList>

#include <algorithm>
#include <array>
#include <limits>
#include <variant>

namespace tracefold {

/// Errors and warnings are the lines that the analysis marks; Info and Debug are what a line's header says.
struct LevelTest
{
    /// Those that a user can choose, in the order in which they are offered.
    static constexpr std::array Choices{Level::Error, Level::Warning, Level::Info, Level::Debug};

    std::vector<Level> levels;

    [[nodiscard]] bool has(Level level) const { return std::ranges::find(levels, level) != levels.end(); }
    friend bool operator==(const LevelTest&, const LevelTest&) = default;
};

struct StreamTest
{
    /// The empty name stands for the lines without a stream.
    QStringList streams;

    friend bool operator==(const StreamTest&, const StreamTest&) = default;
};

struct TimeTest
{
    /// As TypedTime reads them, both included. Either may be empty.
    QString from;
    QString to;

    friend bool operator==(const TimeTest&, const TimeTest&) = default;
};

struct RangeTest
{
    /// Stands for the end of the log, however it grows.
    static constexpr LineNumber NoEnd{std::numeric_limits<std::int64_t>::max()};

    LineRange lines;

    friend bool operator==(const RangeTest&, const RangeTest&) = default;
};

/// The lines of some of a job's files.
struct SourceTest
{
    /// As SourceFile::name has them.
    QStringList files;

    friend bool operator==(const SourceTest&, const SourceTest&) = default;
};

/// The lines that a comparison with a good run leaves to read.
struct NewLineTest
{
    friend bool operator==(const NewLineTest&, const NewLineTest&) = default;
};

/// The records that a RecordQuery selects, each with all its lines.
struct RecordTest
{
    QString query;

    friend bool operator==(const RecordTest&, const RecordTest&) = default;
};

/// The printings of one error.
struct ErrorTest
{
    /// As Finding::fingerprint.
    QString fingerprint;
    /// For the chip.
    QString message;

    friend bool operator==(const ErrorTest&, const ErrorTest&) = default;
};

using LineTest
    = std::variant<Query, LevelTest, StreamTest, TimeTest, RangeTest, SourceTest, NewLineTest, RecordTest, ErrorTest>;

struct FilterRule
{
    LineTest test;
    /// Whether the lines that pass the test are hidden, rather than all others.
    bool exclude = false;

    /// Whether context and whole traces are added to what it lets through. Other rules only set bounds.
    [[nodiscard]] bool picks() const
    {
        return !exclude
            && (std::holds_alternative<Query>(test) || std::holds_alternative<LevelTest>(test)
                || std::holds_alternative<NewLineTest>(test) || std::holds_alternative<RecordTest>(test)
                || std::holds_alternative<ErrorTest>(test));
    }
    friend bool operator==(const FilterRule&, const FilterRule&) = default;
};

/// A stack of rules, each of which narrows what the others leave.
struct Filter
{
    std::vector<FilterRule> rules;
    /// The lines to show before and after each line that a text or level rule picks, as with grep -C.
    int context = 0;
    /// Whether such a line brings the trace and the record that it is in.
    bool wholeTraces = true;

    static constexpr int MaxContext = 999;

    /// The test of the first rule of that kind that includes; an empty one if there is none.
    template <typename Test>
    [[nodiscard]] Test included() const
    {
        for (const FilterRule& rule : rules) {
            if (const auto* test = std::get_if<Test>(&rule.test); test && !rule.exclude)
                return *test;
        }
        return {};
    }
    [[nodiscard]] bool has(const FilterRule& rule) const { return std::ranges::find(rules, rule) != rules.end(); }
    /// Replaces the first rule that includes and has the kind of \a test. An empty test removes it.
    void setIncluded(const LineTest& test);
    /// All its RecordTests as one query; empty if it has none.
    [[nodiscard]] QString query() const;
    /// Replaces them all. An empty \a text removes them.
    void setQuery(const QString& text);

    friend bool operator==(const Filter&, const Filter&) = default;
};

/// What is wrong with \a test, if anything.
[[nodiscard]] Result<void> check(const LineTest& test);

/// "Errors"
[[nodiscard]] QString levelTitle(Level level);
[[nodiscard]] QString streamTitle(const QString& stream);
/// "Without “heartbeat”"
[[nodiscard]] QString describe(const FilterRule& rule);

/// The records whose message has \a pattern; see MessagePattern.
[[nodiscard]] RecordTest patternTest(const QString& pattern);

} // namespace tracefold
