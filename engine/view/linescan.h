// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/lineblocks.h"
#include "core/linereader.h"
#include "core/lineset.h"
#include "engine/query/linematcher.h"
#include "parsers/records/recordbounds.h"

namespace tracefold {

class BlockMatcher;
class LineDecoder;

/// The lines that pass some test, as far as a log has been scanned. A later scan goes on from there.
struct LinesFound
{
    LineSet lines;
    LineNumber end;
    ByteOffset endOffset;
    /// The lines on which the pattern took too long. They count as no match.
    std::int64_t tooCostly = 0;
    bool metOverlongLine = false;
    /// Where scanFurtherLines() has got to, and where it was a line earlier.
    RecordBounds bounds;
    RecordBounds boundsBeforeLast;

    [[nodiscard]] bool gaveUp() const;
    /// Whether there is nothing left to do for \a reader.
    [[nodiscard]] bool covers(const LineReader& reader) const;
    /// How much of \a reader has been scanned, from 0 to 100.
    [[nodiscard]] int percentOf(const LineReader& reader) const;
    /// Why lines may be missing; empty if none is.
    [[nodiscard]] QString problem() const;
};

/// Called after each block on one of the scan's threads, while the LinesFound is not being changed.
using ScanProgress = std::function<void()>;

/// Null after a stop. Making a BlockMatcher can take seconds and cannot be interrupted, so it is left to a thread for
/// which nobody has to wait.
[[nodiscard]] std::shared_ptr<const BlockMatcher> blockMatcherFor(const LineMatcher& matcher,
                                                                  const std::stop_token& stop);

/// Extends \a scanned to the end of \a reader with the lines that \a matcher matches.
void scanText(LinesFound& scanned, const LineReader& reader, const BlockMatcher& matcher, const ScanOptions& options,
              const ScanProgress& progress = {});

/// Says whether a line passes. Nothing means that it goes with the line before.
using HeaderTest = std::function<std::optional<bool>(const LogLine&)>;

/// Extends \a scanned to the end of \a reader with the lines that pass \a test.
void scanHeaders(LinesFound& scanned, const LineReader& reader, const LineDecoder& decoder, const HeaderTest& test,
                 const ScanOptions& options, const ScanProgress& progress = {});

/// Extends \a scanned to the end of \a reader with the lines that belong to a record whose header is above them.
void scanFurtherLines(LinesFound& scanned, const LineReader& reader, const LineDecoder& decoder,
                      const ScanOptions& options, const ScanProgress& progress = {});

} // namespace tracefold
