// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/traces/traceassembler.h"

#include "parsers/traces/recentlines.h"
#include "parsers/traces/tracestart.h"

#include <algorithm>
#include <ranges>

namespace tracefold {
namespace {

/// Owns a parser, and clones it when copied.
struct OwnedParser
{
    std::unique_ptr<TraceParser> parser;

    explicit OwnedParser(std::unique_ptr<TraceParser> started)
        : parser(std::move(started))
    {
    }
    OwnedParser(const OwnedParser& other)
        : parser(other.parser->clone())
    {
    }
    OwnedParser(OwnedParser&&) noexcept = default;
    OwnedParser& operator=(OwnedParser other) noexcept
    {
        parser = std::move(other.parser);
        return *this;
    }
    ~OwnedParser() = default;

    TraceParser* operator->() const { return parser.get(); }
};

struct OpenTrace
{
    OwnedParser parser;
    std::string stream;
    /// The prefixed line just before, if the trace has no prefix and may have begun there.
    std::string leadStream;
    LineNumber first;
    /// Just past the last line that it took.
    LineNumber end;
    Level level = Level::None;
    std::optional<std::int64_t> time;
    /// The lines of its stream that it has declined since.
    int gap = 0;
    /// It has taken one line so far.
    bool fresh = true;
    /// Only its first line had a prefix.
    bool lostPrefix = false;

    [[nodiscard]] bool reads(std::string_view lineStream) const
    {
        return lineStream == stream || (lostPrefix && lineStream.empty());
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

} // namespace

struct TraceAssembler::State
{
    /// Oldest first. A stream has several when one trace began inside another.
    std::vector<OpenTrace> open;
    RecentLines recent{LookBehind};
    /// No trace can have been silent for too long before this line.
    LineNumber nextExpiry;

    void close(std::size_t index, std::vector<TraceChain>& finished)
    {
        const OpenTrace& trace = open[index];
        for (TraceChain& chain : trace.parser->finish()) {
            const LineRange extent = chain.extent();
            chain.stream = trace.stream.empty() && extent.begin < trace.first ? trace.leadStream : trace.stream;
            chain.level = trace.level;
            chain.time = trace.time;
            recent.claim(chain.stream, extent);
            finished.push_back(std::move(chain));
        }
        open.erase(open.begin() + static_cast<std::ptrdiff_t>(index));
    }

    void closeSilent(LineNumber now, std::vector<TraceChain>& finished)
    {
        nextExpiry = now + MaxSilence;
        for (std::size_t index = 0; index < open.size();) {
            if (now >= open[index].end + MaxSilence)
                close(index, finished);
            else
                nextExpiry = std::min(nextExpiry, open[index++].end + MaxSilence);
        }
    }

    /// Returns whether the trace took the line.
    bool offer(std::size_t index, const LogLine& line, std::vector<TraceChain>& finished)
    {
        OpenTrace& trace = open[index];
        const Verdict verdict = trace.parser->feed(line);
        const bool taken = verdict != Verdict::NotMine && verdict != Verdict::EndedBefore;
        if (verdict == Verdict::Shared)
            recent.add(line);
        if (taken) {
            trace.lostPrefix = trace.lostPrefix || line.stream != trace.stream;
            trace.end = line.lines().end;
            trace.gap = 0;
            trace.fresh = false;
        }
        if (verdict == Verdict::Done || verdict == Verdict::EndedBefore || (!taken && ++trace.gap > MaxGap))
            close(index, finished);
        return taken;
    }

    bool offerToStream(const LogLine& line, std::vector<TraceChain>& finished)
    {
        for (std::size_t index = open.size(); index-- > 0;) {
            if (open[index].reads(line.stream) && offer(index, line, finished))
                return true;
        }
        return false;
    }

    /// A logger that prefixes a record, and not each line, leaves the rest of a trace without a stream.
    bool offerAsUnprefixedRest(const LogLine& line, std::vector<TraceChain>& finished)
    {
        if (open.empty() || !line.stream.empty() || line.hasHeader())
            return false;
        const OpenTrace& latest = open.back();
        if (!latest.fresh || latest.stream.empty() || latest.end < line.number)
            return false;
        // A copy tries it, since the line may as well be another process's, which must not end the trace.
        return latest.parser->clone()->feed(line) == Verdict::More && offer(open.size() - 1, line, finished);
    }

    void makeRoom(std::string_view stream, std::vector<TraceChain>& finished)
    {
        const auto inStream = [&](const OpenTrace& trace) { return trace.stream == stream; };
        if (std::ranges::count_if(open, inStream) >= MaxNesting)
            close(static_cast<std::size_t>(std::ranges::find_if(open, inStream) - open.begin()), finished);
        else if (open.size() >= MaxOpenTraces)
            close(0, finished);
    }

    bool start(const LogLine& line, std::vector<TraceChain>& finished)
    {
        const LanguageSet triggered = triggeredLanguages(line);
        if (triggered.none())
            return false;
        const std::span<const LogLine> before = recent.before(line);
        auto parser = startParser(triggered, line, before);
        if (!parser)
            return false;
        OpenTrace trace{.parser = OwnedParser(std::move(parser)),
                        .stream = std::string(line.stream),
                        .leadStream = std::string(before.empty() ? line.stream : before.back().stream),
                        .first = line.number,
                        .end = line.lines().end};
        trace.dateBy(line, before);
        makeRoom(line.stream, finished);
        open.push_back(std::move(trace));
        return true;
    }
};

TraceAssembler::TraceAssembler()
    : m_state(std::make_unique<State>())
{
}

TraceAssembler::TraceAssembler(const TraceAssembler& other)
    : m_state(std::make_unique<State>(*other.m_state))
{
}

TraceAssembler& TraceAssembler::operator=(const TraceAssembler& other)
{
    if (this != &other)
        *m_state = *other.m_state;
    return *this;
}

TraceAssembler::~TraceAssembler() = default;

std::vector<std::string> TraceAssembler::triggers()
{
    return allTriggers();
}

void TraceAssembler::feed(const LogLine& line, std::vector<TraceChain>& finished)
{
    State& state = *m_state;
    if (line.number >= state.nextExpiry)
        state.closeSilent(line.number, finished);
    if (!state.offerToStream(line, finished) && !state.offerAsUnprefixedRest(line, finished)
        && !state.start(line, finished))
        state.recent.add(line);
}

void TraceAssembler::finish(std::vector<TraceChain>& finished)
{
    while (!m_state->open.empty())
        m_state->close(0, finished);
}

bool TraceAssembler::idle() const
{
    return m_state->open.empty();
}

} // namespace tracefold
