// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/query/recordscan.h"

namespace tracefold {

/// Waits until enough of \a source has come to make its decoder: all of it, 16 MiB, or what a pipe gave before it fell
/// quiet or within two seconds.
void awaitStart(LogSource& source);

/// Waits until \a source has ended, and makes \a selection, which is of that source, cover it all.
void awaitEnd(LogSource& source, RecordSelection& selection);

struct RecordsRead
{
    /// The lines that were cut after RecordReader::MaxMessageBytes.
    std::int64_t cutLines = 0;
    /// The source had fewer bytes than it said.
    bool endedEarly = false;
};

/// Visits the records of \a selection in order, as they arrive, until its \a source has ended; it then covers all that
/// was read. \a pause is called after each block and while waiting, and returns whether to go on. Memory is bounded.
[[nodiscard]] RecordsRead readRecords(LogSource& source, RecordSelection& selection, const RecordReader::Visitor& visit,
                                      const std::function<bool()>& pause);

} // namespace tracefold
