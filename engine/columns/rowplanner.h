// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/columns/formatchoices.h"

#include <memory>

namespace tracefold {

class LineDecoder;
class RowPlan;
struct Snapshot;

/// Keeps the plan of a log's rows as the log grows. Columns hold still: the log is surveyed again only when it has
/// been read to its end, and whenever it has doubled.
class RowPlanner
{
public:
    RowPlanner();

    void setSnapshot(const Snapshot& snapshot);
    /// \a formats is by the name of the format.
    void setChoices(QMap<QString, FormatChoices> formats, bool relativeTimes);
    /// Never null.
    [[nodiscard]] const std::shared_ptr<const RowPlan>& plan() const { return m_plan; }

private:
    std::shared_ptr<const RowPlan> m_plan;
    QMap<QString, FormatChoices> m_formats;
    bool m_relativeTimes = false;
    /// Of the snapshot that was surveyed last.
    std::shared_ptr<const LineDecoder> m_decoder;
    int m_generation = 0;
    std::int64_t m_lines = 0;
    bool m_wasComplete = false;
};

} // namespace tracefold
