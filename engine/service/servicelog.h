// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/linereader.h"
#include "core/lineset.h"
#include "parsers/records/fieldreader.h"

#include <map>

namespace tracefold {

/// A line that is no part of a trace, or that opens one, with its fields.
struct Entry
{
    LineNumber line;
    std::optional<std::int64_t> time;
    Level level = Level::None;
    bool hasHeader = false;
    /// Its first line.
    std::string message;
    /// The stream is among them.
    std::map<std::string, std::string, std::less<>> fields;
};

/// What a bounded sample of a log says about the program's everyday work, and a clock for its lines.
class ServiceLog
{
public:
    /// \a reader and \a traceLines outlive it.
    ServiceLog(const LineReader& reader, const LineDecoder& decoder, const LineSet& traceLines);

    /// Whether it answers requests.
    [[nodiscard]] bool serves() const { return m_serves; }
    /// Whether it logs the same few things for a long time, as a worker or a daemon does.
    [[nodiscard]] bool keepsRoutine() const { return m_keepsRoutine; }
    [[nodiscard]] std::int64_t lineCount() const { return m_reader.lineCount(); }
    /// An estimate of how many of its records are neither errors nor warnings.
    [[nodiscard]] double ordinaryRecords() const { return m_ordinary; }
    /// The same of those that tell of a request.
    [[nodiscard]] double requests() const { return m_requests; }
    /// From all over the log, in order.
    [[nodiscard]] const std::vector<Entry>& sample() const { return m_sample; }

    void forEach(LineRange range, const std::function<void(const Entry&)>& visit);
    /// \a line, with the trace that it is in and the line above that.
    [[nodiscard]] LineRange recordAround(LineNumber line) const;

    /// Whether its lines have times that rise.
    [[nodiscard]] bool isTimed() const { return !m_clock.empty(); }
    /// The milliseconds from the log's first time to \a line, estimated; in a log without times, the lines.
    [[nodiscard]] double elapsedAt(LineNumber line) const;
    [[nodiscard]] LineNumber lineAt(double elapsed) const;
    [[nodiscard]] double span() const { return elapsedAt({lineCount()}); }
    /// What the log's clock is ahead of UTC, in milliseconds.
    [[nodiscard]] std::int64_t zone() const { return m_zone; }

private:
    struct Tick
    {
        LineNumber line;
        std::int64_t time = 0;
    };

    void readSample();
    void setClock();
    /// Adds ticks after \a from and up to \a to, until none is long after the one before.
    void addTicks(Tick from, Tick to, std::int64_t longest);

    const LineReader& m_reader;
    const LineSet& m_traceLines;
    Calendar m_calendar;
    FieldReader m_fields;
    std::vector<Entry> m_sample;
    std::vector<Tick> m_clock;
    std::int64_t m_zone = 0;
    double m_ordinary = 0;
    double m_requests = 0;
    bool m_serves = false;
    bool m_keepsRoutine = false;
};

} // namespace tracefold
