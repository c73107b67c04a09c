// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/query/grouping.h"

namespace tracefold {

/// What the last word of a query could become.
struct QueryCompletion
{
    /// Where that word starts.
    qsizetype position = 0;
    /// Ready to replace it: first those that start with it, and then those that hold it.
    QStringList words;
};

/// \a typed is a query up to the cursor. It offers names, and after an operator the field's commonest values.
[[nodiscard]] QueryCompletion completeQuery(const QString& typed, const FieldSummaries& known);

/// The fields of the records in about the first \a bytes of a log.
[[nodiscard]] FieldSummaries sampleFields(const Snapshot& snapshot, std::int64_t bytes, const std::stop_token& stop);

/// A query that fits the log, to show as an example.
[[nodiscard]] QString exampleQuery(const FieldSummaries& known);

} // namespace tracefold
