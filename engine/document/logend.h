// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/document/analyse.h"

namespace tracefold {

struct Knowledge;

/// The failure that the last lines of a large log show, which stands in for the diagnosis while the rest is read.
class LogEnd
{
public:
    /// Nothing if \a source is small or is not one whole file, or if its end does not show that the run failed.
    [[nodiscard]] static std::optional<LogEnd> of(const LogSource& source, std::shared_ptr<const Knowledge> knowledge,
                                                  DateOrder dateOrder, const std::stop_token& stop);

    /// The size that the log had.
    [[nodiscard]] ByteOffset logSize() const { return m_logSize; }
    /// \a start, which is of the log's first lines, with this failure as its diagnosis. With the \a lineCount of the
    /// whole log, the traces, marks and folds of the end are added; without it, the failure's line is negative.
    [[nodiscard]] Analysis addedTo(Analysis start, std::optional<std::int64_t> lineCount) const;

private:
    LogEnd() = default;

    ByteOffset m_logSize;
    /// Its lines count from the first of the m_lineCount that were read.
    std::shared_ptr<const Analysis> m_analysis;
    std::int64_t m_lineCount = 0;
};

} // namespace tracefold
