// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/query/grouping.h"

namespace tracefold {

class RecordWriter;

struct GroupOutput
{
    /// As they were given to groupRecords().
    QString by;
    QString stats;
    bool json = false;
};

/// What --group-by and --stats print: a table or a JSON array, which docs/cli.md describes. \a writer hides secrets.
[[nodiscard]] Result<QByteArray> outputOf(const Grouping& grouping, const GroupOutput& form, RecordWriter& writer);

} // namespace tracefold
