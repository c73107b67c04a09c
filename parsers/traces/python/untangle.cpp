// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/traces/python/untangle.h"

#include "core/text.h"
#include "parsers/traces/python/commonstack.h"

#include <algorithm>
#include <deque>
#include <map>
#include <utility>

namespace tracefold::python {
namespace {

/// Stands for a file and a line in it.
using Place = int;

/// The output of one process or thread.
struct Writer
{
    enum class State { Frames, Ended, Chained };

    std::optional<TracebackParser> parser;
    State state = State::Frames;
    /// Its stack so far, as a node of the tree of all stacks.
    std::size_t node = 0;
    std::size_t depth = 0;
    /// Its latest frame, until that frame's source line has come.
    std::optional<Place> awaitsCode;
    /// When it last got a piece.
    std::size_t turn = 0;
};

class Untangler
{
public:
    Untangler(std::optional<TracebackParser> first, std::span<const Piece> pieces)
    {
        std::vector<Place> printed;
        if (first) {
            printed.push_back(StackBegins);
            Writer& writer = m_writers.emplace_back(Writer{.parser = std::move(first)});
            for (const Frame& frame : writer.parser->frames()) {
                advance(writer, printed.emplace_back(placeOf(frame)));
                if (!frame.code.empty())
                    m_code[*std::exchange(writer.awaitsCode, {})] = frame.code;
            }
        }
        for (const Piece& piece : pieces) {
            if (piece.kind == Piece::Kind::Frame)
                ++m_framesToCome[printed.emplace_back(placeOf(piece))];
            else if (piece.kind == Piece::Kind::Header || piece.kind == Piece::Kind::QuotedHeader)
                printed.push_back(StackBegins);
        }
        m_depths = depthsInCommonStack(printed);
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
        for (Writer& writer : m_writers)
            close(writer);
        return std::move(m_chains);
    }

private:
    Place placeOf(const Frame& frame)
    {
        return m_places.try_emplace({frame.file, frame.line}, static_cast<Place>(m_places.size())).first->second;
    }

    Place placeOf(const Piece& piece) { return placeOf(frameOf(trimmed(piece.line.view().body)).value_or(Frame())); }

    /// The writer that got a piece last among those that \a fit, or null.
    template <typename Predicate>
    Writer* latest(Predicate fit)
    {
        Writer* found = nullptr;
        for (Writer& writer : m_writers) {
            if (fit(writer) && (!found || writer.turn >= found->turn))
                found = &writer;
        }
        return found;
    }

    /// The same, but one that has all of its latest frame comes first.
    template <typename Predicate>
    Writer* latestDone(Predicate fit)
    {
        Writer* done = latest([&](const Writer& writer) { return !writer.awaitsCode && fit(writer); });
        return done ? done : latest(fit);
    }

    Writer* latestIn(Writer::State state)
    {
        return latest([&](const Writer& writer) { return writer.state == state; });
    }

    Writer* latestOfAll()
    {
        return latest([](const Writer&) { return true; });
    }

    /// Whether another stack went on from where this one is, with a frame that is still to come.
    bool waits(const Writer& writer)
    {
        return std::ranges::any_of(m_tree[writer.node],
                                   [&](const auto& next) { return m_framesToCome[next.first] > 0; });
    }

    void advance(Writer& writer, Place place)
    {
        writer.node = m_tree[writer.node].try_emplace(place, m_tree.size()).first->second;
        if (writer.node == m_tree.size())
            m_tree.emplace_back();
        ++writer.depth;
        writer.awaitsCode = place;
        ++m_framesDealt;
    }

    void close(Writer& writer)
    {
        if (writer.parser)
            std::ranges::move(writer.parser->finish(), std::back_inserter(m_chains));
        writer.parser.reset();
    }

    void give(Writer* writer, const LogLine& line, std::span<const LogLine> before = {})
    {
        if (!writer)
            return;
        writer->turn = ++m_turn;
        if (writer->parser && writer->parser->feed(line) == Verdict::EndedBefore)
            close(*writer);
        if (!writer->parser)
            writer->parser = TracebackParser::start(line, [before] { return before; });
    }

    void dealHeader(const Piece& piece)
    {
        Writer* writer
            = latestIn(piece.kind == Piece::Kind::QuotedHeader ? Writer::State::Ended : Writer::State::Chained);
        std::vector<LogLine> before;
        if (!writer && !m_introductions.empty()) {
            before.push_back(m_introductions.front());
            m_introductions.pop_front();
        }
        if (!writer)
            writer = &m_writers.emplace_back();
        *writer = {.parser = std::move(writer->parser)};
        give(writer, piece.line.view(), before);
    }

    void dealFrame(const Piece& piece)
    {
        const Place place = placeOf(piece);
        const auto open = [](const Writer& writer) { return writer.state == Writer::State::Frames; };
        Writer* writer = nullptr;
        if (m_framesDealt < m_depths.size())
            writer
                = latestDone([&](const Writer& each) { return open(each) && each.depth == m_depths[m_framesDealt]; });
        if (!writer)
            writer = latestDone([&](const Writer& each) { return open(each) && m_tree[each.node].contains(place); });
        if (!writer)
            writer = latest([&](const Writer& each) { return open(each) && !waits(each); });
        if (!writer)
            writer = latest(open);
        if (!writer)
            writer = latestOfAll();
        --m_framesToCome[place];
        if (!writer)
            return;
        writer->state = Writer::State::Frames;
        advance(*writer, place);
        give(writer, piece.line.view());
    }

    void dealException(const Piece& piece)
    {
        const auto begun
            = [](const Writer& writer) { return writer.state == Writer::State::Frames && writer.depth > 0; };
        Writer* writer = latestDone([&](const Writer& each) { return begun(each) && !waits(each); });
        if (!writer)
            writer = latest(begun);
        if (!writer)
            writer = latestOfAll();
        if (!writer)
            return;
        writer->state = Writer::State::Ended;
        writer->awaitsCode.reset();
        give(writer, piece.line.view());
    }

    void dealMarker(const Piece& piece)
    {
        if (Writer* writer = latestIn(Writer::State::Ended)) {
            writer->state = Writer::State::Chained;
            give(writer, piece.line.view());
        }
    }

    void dealText(const Piece& piece)
    {
        const LogLine line = piece.line.view();
        Writer* last = latestOfAll();
        const std::string_view content = trimmed(line.body);
        if (content.empty() || isAnnotation(content))
            return give(last, line);
        Writer* awaiting
            = latest([&](const Writer& writer) { return writer.awaitsCode && m_code[*writer.awaitsCode] == content; });
        const bool message = last && last->state != Writer::State::Frames && indentOf(line.body) == 0;
        if (!awaiting && !message && (!line.hasHeader() || indentOf(line.body) > 0))
            awaiting
                = latest([&](const Writer& writer) { return writer.awaitsCode && m_code[*writer.awaitsCode].empty(); });
        if (!awaiting)
            return give(last, line);
        m_code[*std::exchange(awaiting->awaitsCode, {})] = content;
        // The indentation is written apart from the source line, and may have landed elsewhere.
        give(awaiting, withBody(line, std::string("    ").append(content)).view());
    }

    std::deque<Writer> m_writers;
    /// For each stack seen, the frames that it went on with. The empty stack is the first.
    std::vector<std::map<Place, std::size_t>> m_tree{1};
    std::map<std::pair<std::string, int>, Place> m_places;
    std::map<Place, int> m_framesToCome;
    std::map<Place, std::string> m_code;
    /// If all print the same stack: how deep each frame is in it.
    std::vector<std::size_t> m_depths;
    std::size_t m_framesDealt = 0;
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
    if (!sameStack(trace, clean))
        return false;
    if (trace.message.empty())
        return trace.type.empty() || contains(trace.type, clean.type) || contains(clean.type, trace.type);
    const auto letters = [](const std::string& text) { return std::ranges::count_if(text, isLetter); };
    return contains(trace.message, clean.message) && letters(trace.message) > letters(clean.message);
}

void mendMessages(std::vector<TraceChain>& chains)
{
    // Each is compared with every chain.
    constexpr std::size_t MaxStated = 64;
    std::vector<const Trace*> stated;
    for (const TraceChain& chain : chains) {
        if (stated.size() < MaxStated && !chain.traces.back().message.empty())
            stated.push_back(&chain.traces.back());
    }
    for (TraceChain& chain : chains) {
        Trace& trace = chain.traces.back();
        for (const Trace* clean : stated) {
            if (isGarbledCopy(trace, *clean)) {
                if (trace.type.empty())
                    trace.messageLine = trace.extent().end - 1;
                trace.type = clean->type;
                trace.message = clean->message;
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
