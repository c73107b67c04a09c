// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/query/recordquery.h"

namespace tracefold {

/// The last word of a query that is being typed.
struct QueryEnd
{
    enum class Kind { Name, Value, Other };

    Kind kind = Kind::Other;
    /// Where the word starts. It may be empty so far.
    qsizetype position = 0;
    /// For a value, the name before it.
    QString name;
};

struct ParsedQuery
{
    /// Means nothing if there is a fault.
    RecordQuery query;
    /// The first.
    std::optional<QueryFault> fault;
    QueryEnd end;
};

[[nodiscard]] ParsedQuery parseQuery(const QString& text);

} // namespace tracefold
