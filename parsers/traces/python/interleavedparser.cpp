// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/traces/python/interleavedparser.h"

#include "core/text.h"
#include "parsers/traces/python/linelead.h"
#include "parsers/traces/python/untangle.h"

#include <utility>

namespace tracefold::python {
namespace {

// Past either, what has been collected is read, and the rest starts afresh.
constexpr std::size_t MaxPieces = 50'000;
constexpr int MaxTracebacks = 256;

/// Passes lines to one TracebackParser until a second header shows that several are printing. From then on it collects
/// the lines, since who wrote one shows only in those that follow.
class InterleavedParser : public CopyableParser<InterleavedParser>
{
public:
    InterleavedParser(TracebackParser first, LineLead lead)
        : m_first(std::move(first))
        , m_lead(std::move(lead))
        , m_open(1)
    {
    }

    explicit InterleavedParser(const LogLine& glued) { collect(glued); }

    Verdict feed(const LogLine& printed) override
    {
        // The header may have had a lead of its own, or none.
        if (std::exchange(m_fresh, false))
            m_lead.learn(printed, " File \"");
        const LogLine line = m_lead.strip(printed);
        if (!m_tangled && !m_first->collidesWith(line))
            return feedFirst(line);
        const Header header = headerOf(trimmed(line.body));
        const bool separate = header != Header::None && header != Header::Quoted
            && (header != Header::Traceback || (m_open == 0 && m_markers == 0));
        if (separate || m_pieces.size() >= MaxPieces || m_headers >= MaxTracebacks)
            return Verdict::EndedBefore;
        return collect(line) ? Verdict::More : Verdict::NotMine;
    }

    std::vector<TraceChain> finish() override
    {
        return m_tangled ? untangle(std::move(m_first), m_pieces) : m_first->finish();
    }

private:
    Verdict feedFirst(const LogLine& line)
    {
        const Verdict verdict = m_first->feed(line);
        m_pieces.clear();
        if (verdict == Verdict::NotMine && introductionOf(trimmed(line.body)))
            appendPieces(line, m_pieces);
        return verdict;
    }

    /// Returns whether the line is surely part of a traceback. The others are kept too, as they may be.
    bool collect(const LogLine& line)
    {
        m_tangled = true;
        const std::size_t known = m_pieces.size();
        appendPieces(line, m_pieces);
        bool own = m_sourceLines > 0 && indentOf(line.body) > 0;
        m_sourceLines = std::max(0, m_sourceLines - 1);
        for (const Piece& piece : std::span(m_pieces).subspan(known)) {
            count(piece.kind);
            own = own || (piece.kind != Piece::Kind::Text && piece.kind != Piece::Kind::Introduction);
        }
        return own;
    }

    void count(Piece::Kind kind)
    {
        if (kind == Piece::Kind::Header || kind == Piece::Kind::QuotedHeader) {
            ++m_open;
            ++m_headers;
            m_markers = std::max(0, m_markers - 1);
        } else if (kind == Piece::Kind::Frame) {
            m_sourceLines = 2 * m_open;
        } else if (kind == Piece::Kind::Exception) {
            m_open = std::max(0, m_open - 1);
        } else if (kind == Piece::Kind::Marker) {
            ++m_markers;
        }
    }

    std::optional<TracebackParser> m_first;
    LineLead m_lead;
    bool m_fresh = true;
    bool m_tangled = false;
    std::vector<Piece> m_pieces;
    /// Tracebacks whose exception is still to come.
    int m_open = 0;
    int m_headers = 0;
    /// Markers whose traceback is still to come.
    int m_markers = 0;
    /// Source lines and carets that may still come.
    int m_sourceLines = 0;
};

} // namespace

std::unique_ptr<TraceParser> startTracebacks(const LogLine& line, const LinesBefore& before)
{
    if (isGluedHeader(line.body))
        return std::make_unique<InterleavedParser>(line);
    LineLead lead;
    if (headerOf(trimmed(line.body)) == Header::Traceback)
        lead.learn(line, "Traceback (");
    auto first = TracebackParser::start(lead.strip(line), before);
    return first ? std::make_unique<InterleavedParser>(std::move(*first), std::move(lead)) : nullptr;
}

} // namespace tracefold::python
