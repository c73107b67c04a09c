// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/traces/traceassembler.h"

#include "core/bytes.h"
#include "parsers/traces/recentlines.h"
#include "parsers/traces/tracelanguages.h"

#include <algorithm>
#include <list>
#include <ranges>

namespace tracefold {
namespace {

struct OpenTrace
{
    OwnedParser parser;
    int series = 0;
    std::string stream;
    /// The prefixed line just before, if the trace has no prefix and may have begun there.
    std::string leadStream;
    LineNumber first;
    /// Just past the last line that it took.
    LineNumber end;
    /// A hash of which lines it was offered, from which all its other state follows.
    std::uint64_t history = 0;
    Level level = Level::None;
    std::optional<std::int64_t> time;
    /// The lines of its stream that it has declined since.
    int gap = 0;
    std::size_t bytes = 0;
    /// It has taken one line so far.
    bool fresh = true;
    /// Only its first line had a prefix.
    bool lostPrefix = false;

    [[nodiscard]] bool reads(int lineSeries, std::string_view lineStream) const
    {
        return lineSeries == series && (lineStream == stream || (lostPrefix && lineStream.empty()));
    }

    /// Takes the level and time of the record that \a line is part of or follows.
    void dateBy(const LogLine& line, std::span<const LogLine> before)
    {
        level = line.level;
        time = line.time;
        bool inRecord = line.hasHeader();
        for (const LogLine& earlier : before | std::views::reverse) {
            if (inRecord && time)
                break;
            if (!time)
                time = earlier.time;
            if (!inRecord)
                level = earlier.level;
            inRecord = inRecord || earlier.hasHeader();
        }
    }
};

void cutLongTexts(Trace& trace)
{
    const auto cut = [&trace](std::string& text) {
        if (text.size() <= TraceAssembler::MaxTextBytes)
            return;
        text.resize(TraceAssembler::MaxTextBytes);
        text.shrink_to_fit();
        trace.truncated = true;
    };
    cut(trace.type);
    cut(trace.thread);
    cut(trace.message);
    for (MessageLine& line : trace.moreMessage)
        cut(line.text);
    for (Frame& frame : trace.frames) {
        cut(frame.function);
        cut(frame.file);
        cut(frame.module);
        cut(frame.code);
    }
}

} // namespace

struct TraceAssembler::State
{
    using Position = std::list<OpenTrace>::iterator;

    const TraceLanguages* languages = nullptr;
    /// Oldest first. A stream has several when one trace began inside another.
    std::list<OpenTrace> open;
    RecentLines recent{LookBehind};
    /// No trace can have been silent for too long before this line.
    LineNumber nextExpiry;
    /// The line that is being fed, or was last.
    LineNumber latestLine{-1};
    LinePlace place;

    void moveTo(LineNumber line, int series)
    {
        const auto number = static_cast<std::uint64_t>(line.value);
        place = {series, mixed(line == latestLine ? place.id : 0, number)};
        latestLine = line;
    }

    void close(Position at, std::vector<TraceChain>& finished)
    {
        const OpenTrace& trace = *at;
        for (TraceChain& chain : trace.parser->finish()) {
            const LineRange extent = chain.extent();
            chain.stream = trace.stream.empty() && extent.begin < trace.first ? trace.leadStream : trace.stream;
            chain.level = trace.level;
            chain.time = trace.time;
            std::ranges::for_each(chain.traces, cutLongTexts);
            recent.claim(trace.series, chain.stream, extent);
            finished.push_back(std::move(chain));
        }
        open.erase(at);
    }

    void closeSilent(LineNumber now, std::vector<TraceChain>& finished)
    {
        nextExpiry = now + MaxSilence;
        for (auto next = open.begin(); next != open.end();) {
            const auto trace = next++;
            if (now >= trace->end + MaxSilence)
                close(trace, finished);
            else
                nextExpiry = std::min(nextExpiry, trace->end + MaxSilence);
        }
    }

    /// Returns whether the trace took the line.
    bool offer(Position at, const LogLine& line, std::vector<TraceChain>& finished)
    {
        OpenTrace& trace = *at;
        trace.history = mixed(trace.history, place.id);
        const Verdict verdict = trace.parser->feed(line);
        const bool taken = verdict != Verdict::NotMine && verdict != Verdict::EndedBefore;
        if (verdict == Verdict::Shared)
            recent.add(line, place);
        // A parser may keep the lines that it declines.
        trace.bytes += line.text.size();
        if (taken) {
            trace.lostPrefix = trace.lostPrefix || line.stream != trace.stream;
            trace.end = line.lines().end;
            trace.gap = 0;
            trace.fresh = false;
        }
        if (verdict == Verdict::Done || verdict == Verdict::EndedBefore || (!taken && ++trace.gap > MaxGap)
            || trace.bytes > MaxTraceBytes)
            close(at, finished);
        return taken;
    }

    bool offerToStream(const LogLine& line, std::vector<TraceChain>& finished)
    {
        for (auto trace = open.end(); trace != open.begin();) {
            const auto offered = std::prev(trace);
            const std::size_t count = open.size();
            if (offered->reads(place.series, line.stream) && offer(offered, line, finished))
                return true;
            // Unless it has ended, and so made way for the next.
            if (open.size() == count)
                trace = offered;
        }
        return false;
    }

    /// A logger that prefixes a record, and not each line, leaves the rest of a trace without a stream.
    bool offerAsUnprefixedRest(const LogLine& line, std::vector<TraceChain>& finished)
    {
        if (open.empty() || !line.stream.empty() || line.hasHeader())
            return false;
        const OpenTrace& latest = open.back();
        if (!latest.fresh || latest.stream.empty() || latest.end < line.number || latest.series != place.series)
            return false;
        // A copy tries it, since the line may as well be another process's, which must not end the trace.
        return latest.parser->clone()->feed(line) == Verdict::More && offer(std::prev(open.end()), line, finished);
    }

    void makeRoom(std::string_view stream, std::vector<TraceChain>& finished)
    {
        const auto inStream
            = [&](const OpenTrace& trace) { return trace.series == place.series && trace.stream == stream; };
        if (std::ranges::count_if(open, inStream) >= MaxNesting)
            close(std::ranges::find_if(open, inStream), finished);
        else if (open.size() >= MaxOpenTraces)
            close(open.begin(), finished);
    }

    bool start(const LogLine& line, std::vector<TraceChain>& finished)
    {
        const TraceLanguages::Set triggered = languages->triggeredBy(line);
        if (triggered.none())
            return false;
        std::optional<std::span<const LogLine>> known;
        const auto lookBack = [&] { return known ? *known : known.emplace(recent.before(line, place.series)); };
        auto parser = languages->start(triggered, line, std::cref(lookBack));
        if (!parser)
            return false;
        const std::span<const LogLine> before = lookBack();
        OpenTrace trace{.parser = OwnedParser(std::move(parser)),
                        .series = place.series,
                        .stream = std::string(line.stream),
                        .leadStream = std::string(before.empty() ? line.stream : before.back().stream),
                        .first = line.number,
                        .end = line.lines().end,
                        .history = mixed(recent.state(line.number), place.id)};
        trace.dateBy(line, before);
        if (trace.parser->tentative())
            recent.add(line, place);
        makeRoom(line.stream, finished);
        open.push_back(std::move(trace));
        return true;
    }
};

TraceAssembler::TraceAssembler()
    : TraceAssembler(*builtInTraceLanguages())
{
}

TraceAssembler::TraceAssembler(const TraceLanguages& languages)
    : m_state(std::make_unique<State>())
{
    m_state->languages = &languages;
}

TraceAssembler::TraceAssembler(const TraceAssembler& other)
    : m_state(std::make_unique<State>(*other.m_state))
{
}

TraceAssembler& TraceAssembler::operator=(const TraceAssembler& other)
{
    if (this != &other)
        m_state = std::make_unique<State>(*other.m_state);
    return *this;
}

TraceAssembler::TraceAssembler(TraceAssembler&& other) noexcept = default;
TraceAssembler& TraceAssembler::operator=(TraceAssembler&& other) noexcept = default;
TraceAssembler::~TraceAssembler() = default;

void TraceAssembler::feed(const LogLine& line, std::vector<TraceChain>& finished, LineNotes notes)
{
    State& state = *m_state;
    state.moveTo(line.number, notes.series);
    if (line.number >= state.nextExpiry)
        state.closeSilent(line.number, finished);
    if (!state.offerToStream(line, finished) && !state.offerAsUnprefixedRest(line, finished)
        && !(notes.mayHoldTrigger && state.start(line, finished)))
        state.recent.add(line, state.place);
}

void TraceAssembler::finish(std::vector<TraceChain>& finished)
{
    while (!m_state->open.empty())
        m_state->close(m_state->open.begin(), finished);
}

bool TraceAssembler::idle() const
{
    return m_state->open.empty();
}

std::uint64_t TraceAssembler::state() const
{
    std::uint64_t state = m_state->recent.state(m_state->latestLine);
    for (const OpenTrace& trace : m_state->open)
        state = mixed(state, trace.history);
    return state;
}

} // namespace tracefold
