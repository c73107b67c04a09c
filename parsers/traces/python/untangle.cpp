// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/traces/python/untangle.h"

#include "core/text.h"

#include <algorithm>
#include <deque>
#include <map>

namespace tracefold::python {
namespace {

using Place = std::pair<std::string, int>;

Place placeOf(const Frame& frame)
{
    return {frame.file, frame.line};
}

Place placeOf(const Piece& piece)
{
    return placeOf(frameOf(trimmed(piece.line.view().body)).value_or(Frame()));
}

/// The output of one process or thread.
struct Lane
{
    enum class State { Frames, Ended, Chained };

    std::optional<TracebackParser> parser;
    State state = State::Frames;
    /// Its stack so far, as a node of the tree of all stacks.
    std::size_t node = 0;
    std::size_t depth = 0;
    bool awaitsCode = false;
    /// When it last got a piece.
    std::size_t turn = 0;
};

class Untangler
{
public:
    Untangler(std::optional<TracebackParser> first, std::span<const Piece> pieces)
    {
        for (const Piece& piece : pieces) {
            if (piece.kind == Piece::Kind::Frame)
                ++m_framesToCome[placeOf(piece)];
        }
        if (!first)
            return;
        Lane& lane = m_lanes.emplace_back(Lane{.parser = std::move(first)});
        for (const Frame& frame : lane.parser->frames()) {
            advance(lane, placeOf(frame));
            lane.awaitsCode = frame.code.empty();
        }
    }

    void deal(const Piece& piece)
    {
        switch (piece.kind) {
        case Piece::Kind::Introduction:
            m_introductions.push_back(piece.line.view());
            return;
        case Piece::Kind::Header:
        case Piece::Kind::QuotedHeader:
            return dealHeader(piece);
        case Piece::Kind::Frame:
            return dealFrame(piece);
        case Piece::Kind::Exception:
            return dealException(piece);
        case Piece::Kind::Marker:
            return dealMarker(piece);
        case Piece::Kind::Text:
            return dealText(piece);
        }
    }

    std::vector<TraceChain> finish()
    {
        for (Lane& lane : m_lanes)
            close(lane);
        return std::move(m_chains);
    }

private:
    /// The lane that got a piece last among those that \a fit, or null.
    template <typename Predicate>
    Lane* latest(Predicate fit)
    {
        Lane* found = nullptr;
        for (Lane& lane : m_lanes) {
            if (fit(lane) && (!found || lane.turn >= found->turn))
                found = &lane;
        }
        return found;
    }

    Lane* latestIn(Lane::State state)
    {
        return latest([&](const Lane& lane) { return lane.state == state; });
    }

    Lane* latestOfAll()
    {
        return latest([](const Lane&) { return true; });
    }

    /// Whether another stack went on from where this one is, with a frame that is still to come.
    bool waits(const Lane& lane)
    {
        return std::ranges::any_of(m_tree[lane.node], [&](const auto& next) { return m_framesToCome[next.first] > 0; });
    }

    void advance(Lane& lane, const Place& place)
    {
        lane.node = m_tree[lane.node].try_emplace(place, m_tree.size()).first->second;
        if (lane.node == m_tree.size())
            m_tree.emplace_back();
        ++lane.depth;
        lane.awaitsCode = true;
    }

    void close(Lane& lane)
    {
        if (lane.parser)
            std::ranges::move(lane.parser->finish(), std::back_inserter(m_chains));
        lane.parser.reset();
    }

    void give(Lane* lane, const LogLine& line, std::span<const LogLine> before = {})
    {
        if (!lane)
            return;
        lane->turn = ++m_turn;
        if (lane->parser && lane->parser->feed(line) == Verdict::EndedBefore)
            close(*lane);
        if (!lane->parser)
            lane->parser = TracebackParser::start(line, before);
    }

    void dealHeader(const Piece& piece)
    {
        Lane* lane = latestIn(piece.kind == Piece::Kind::QuotedHeader ? Lane::State::Ended : Lane::State::Chained);
        std::vector<LogLine> before;
        if (!lane && !m_introductions.empty()) {
            before.push_back(m_introductions.front());
            m_introductions.pop_front();
        }
        if (!lane)
            lane = &m_lanes.emplace_back();
        *lane = {.parser = std::move(lane->parser)};
        give(lane, piece.line.view(), before);
    }

    void dealFrame(const Piece& piece)
    {
        const Place place = placeOf(piece);
        const auto open = [](const Lane& lane) { return lane.state == Lane::State::Frames; };
        Lane* lane = latest([&](const Lane& each) { return open(each) && m_tree[each.node].contains(place); });
        if (!lane)
            lane = latest([&](const Lane& each) { return open(each) && !waits(each); });
        if (!lane)
            lane = latest(open);
        if (!lane)
            lane = latestOfAll();
        --m_framesToCome[place];
        if (!lane)
            return;
        lane->state = Lane::State::Frames;
        advance(*lane, place);
        give(lane, piece.line.view());
    }

    void dealException(const Piece& piece)
    {
        const auto begun = [](const Lane& lane) { return lane.state == Lane::State::Frames && lane.depth > 0; };
        Lane* lane = latest([&](const Lane& each) { return begun(each) && !waits(each); });
        if (!lane)
            lane = latest(begun);
        if (!lane)
            lane = latestOfAll();
        if (!lane)
            return;
        lane->state = Lane::State::Ended;
        lane->awaitsCode = false;
        give(lane, piece.line.view());
    }

    void dealMarker(const Piece& piece)
    {
        if (Lane* lane = latestIn(Lane::State::Ended)) {
            lane->state = Lane::State::Chained;
            give(lane, piece.line.view());
        }
    }

    void dealText(const Piece& piece)
    {
        LogLine line = piece.line.view();
        Lane* last = latestOfAll();
        Lane* awaiting = latest([](const Lane& lane) { return lane.awaitsCode; });
        const std::string_view content = trimmed(line.body);
        const bool message = last && last->state != Lane::State::Frames && indentOf(line.body) == 0;
        if (!awaiting || message || content.empty() || isAnnotation(content) || line.hasHeader())
            return give(last, line);
        // The indentation is written apart from the source line, and may have landed elsewhere.
        const std::string indented = std::string("    ").append(content);
        line.text = line.body = indented;
        awaiting->awaitsCode = false;
        give(awaiting, line);
    }

    std::deque<Lane> m_lanes;
    /// For each stack seen, the frames that it went on with. The empty stack is the first.
    std::vector<std::map<Place, std::size_t>> m_tree{1};
    std::map<Place, int> m_framesToCome;
    std::deque<LogLine> m_introductions;
    std::vector<TraceChain> m_chains;
    std::size_t m_turn = 0;
};

bool sameStack(const Trace& one, const Trace& other)
{
    return !one.frames.empty() && std::ranges::equal(one.frames, other.frames, [](const Frame& a, const Frame& b) {
        return a.line == b.line && a.file == b.file;
    });
}

/// Whether \a trace's exception is \a clean's, with parts lost or other processes' words mixed in.
bool isGarbledCopy(const Trace& trace, const Trace& clean)
{
    if (clean.message.empty() || !sameStack(trace, clean))
        return false;
    if (trace.message.empty())
        return trace.type.empty() || contains(trace.type, clean.type) || contains(clean.type, trace.type);
    const auto letters = [](const std::string& text) { return std::ranges::count_if(text, isLetter); };
    return contains(trace.message, clean.message) && letters(trace.message) > letters(clean.message);
}

void mendMessages(std::vector<TraceChain>& chains)
{
    for (TraceChain& chain : chains) {
        Trace& trace = chain.traces.back();
        for (const TraceChain& other : chains) {
            if (const Trace& clean = other.traces.back(); isGarbledCopy(trace, clean)) {
                if (trace.type.empty())
                    trace.messageLine = trace.extent().end - 1;
                trace.type = clean.type;
                trace.message = clean.message;
            }
        }
    }
}

} // namespace

std::vector<TraceChain> untangle(std::optional<TracebackParser> first, std::span<const Piece> pieces)
{
    Untangler untangler(std::move(first), pieces);
    for (const Piece& piece : pieces)
        untangler.deal(piece);
    std::vector<TraceChain> chains = untangler.finish();
    mendMessages(chains);
    return chains;
}

} // namespace tracefold::python
