// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/scan/linescanner.h"
#include "parsers/lines/piecejoiner.h"
#include "parsers/lines/unwrapper.h"

namespace tracefold {

class SourceMap;

/// Scans a log's lines whole: joins the pieces that CRI, Docker or a terminal's width has split them into. A whole line
/// takes the place of its first piece. A copy can be finished while the original goes on. One thread uses it at a time.
class JoiningStage
{
public:
    /// \a decoder has decoded nothing.
    explicit JoiningStage(const LineDecoder& decoder);

    /// As LineScanner::scan(), but \a scanned may have lines that were held back and lack others, and is valid until
    /// the next call. \a text begins with the line \a first of \a map, which may be null.
    void scan(std::string_view text, LineNumber first, const SourceMap* map, LineScanner& scanner,
              ScannedLines& scanned);
    /// Makes \a scanned the lines that are still held back.
    void finish(LineScanner& scanner, ScannedLines& scanned);
    [[nodiscard]] std::int64_t heldLines() const;
    /// Exchanges the lines that the two hold back.
    void swapHeldLines(JoiningStage& other);

private:
    void add(std::string_view text, int span);
    void addUnwrapped(std::string_view text, int span);
    void scanJoined(LineScanner& scanner, ScannedLines& scanned);

    PieceJoiner m_joiner;
    std::optional<Unwrapper> m_unwrapper;
    std::string m_text;
    std::vector<int> m_spans;
};

} // namespace tracefold
