// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/diagnosis/diagnoser.h"
#include "parsers/events/event.h"

#include <map>
#include <utility>

namespace tracefold {

class SourceMap;

/// A line as the ranking reads it.
struct NearbyLine
{
    LineNumber number;
    std::string text;
    /// Trimmed.
    std::string body;
    std::size_t indent = 0;
    Level level = Level::None;
    bool hasHeader = false;
    std::optional<std::int64_t> time;
    std::optional<Event> event;
    /// What showsWork() and isOrdinary() have found.
    mutable std::optional<int> work;
    mutable std::optional<bool> ordinary;
};

/// Whether \a line shows work being done: a training step, a request served, a server ready.
[[nodiscard]] bool showsWork(const NearbyLine& line);
/// Whether it is neither a complaint, nor the rest of another line, nor part of a shutdown.
[[nodiscard]] bool isOrdinary(const NearbyLine& line);

/// What a run did in a stretch of its log, leaving out errors, warnings, traces and the lines of a shutdown.
struct Activity
{
    static constexpr int AdvancesToGoOn = 3;

    int lines = 0;
    /// Those that show work being done.
    int advances = 0;
    /// Those of them that are a step of the work, and not its start or its finish.
    int steps = 0;
    LineNumber firstLine;
    /// The time of the last line that was looked at and had one.
    std::optional<std::int64_t> lastTime;

    /// So much that the run has clearly gone on.
    [[nodiscard]] bool wentOn() const;
    /// So little that what stands before and after it is one event.
    [[nodiscard]] bool negligible() const;
};

using PagesOfLines = std::map<std::int64_t, std::shared_ptr<const std::vector<NearbyLine>>>;

/// The pages that one diagnosis of a growing log leaves for the next.
struct KeptPages
{
    PagesOfLines earlier;
    PagesOfLines latest;

    /// Called between two diagnoses. It lets go of the pages that the first did not use.
    void age() { earlier = std::exchange(latest, {}); }
};

/// Reads the lines around the candidates, a page at a time, and remembers them.
class Surroundings
{
public:
    explicit Surroundings(const DiagnosisContext& context);

    [[nodiscard]] const DiagnosisContext& context() const { return m_context; }
    /// Blank outside the log. The reference lives as long as this object, or until it forgets.
    [[nodiscard]] const NearbyLine& at(LineNumber line);
    /// Lets go of the lines that it has read, if they are many.
    void forgetIfFull();
    /// Null unless the log is made of several files.
    [[nodiscard]] const SourceMap* sources() const { return m_sources.get(); }
    /// Whether one line can go on from the other, which those of different files cannot.
    [[nodiscard]] bool inOneFile(LineNumber a, LineNumber b) const;
    /// It stops reading once the run has clearly gone on. In a job, only what the writer of the line before \a range
    /// did counts.
    [[nodiscard]] Activity activityIn(LineRange range);
    /// The event that a line with this text would be.
    [[nodiscard]] std::optional<Event> eventOf(std::string_view text) const;

private:
    /// Sets \a whole to whether the file gave every line of it.
    [[nodiscard]] std::vector<NearbyLine> readPage(LineNumber first, bool& whole) const;
    [[nodiscard]] PagesOfLines::mapped_type pageAt(std::int64_t number) const;
    [[nodiscard]] std::vector<int> filesThatGoOnFrom(LineNumber line);

    const DiagnosisContext& m_context;
    std::shared_ptr<const SourceMap> m_sources;
    PagesOfLines m_pages;
};

} // namespace tracefold
