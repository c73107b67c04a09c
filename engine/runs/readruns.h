// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/redaction/redactor.h"
#include "engine/runs/runtable.h"
#include "parsers/lines/calendar.h"

#include <functional>

namespace tracefold {

class KnowledgeBase;

struct RunReading
{
    /// Empty to detect it.
    QString encoding;
    /// Unless the user has chosen one, each run settles its own.
    DateOrder dateOrder = DateOrder::Unknown;
    /// Without them, secrets are kept.
    std::optional<RedactionRules> rules;
    RedactionScope scope = RedactionScope::Secrets;
    /// Makes RunRow::analysis. The redactor may be null.
    std::function<QJsonObject(const Snapshot&, Redactor*)> describe;
};

/// Analyses each of \a runs on its own, one on each core, and calls \a take with its place, on any thread but never on
/// two at once. A run that cannot be read is incomplete and says why.
void readRuns(const std::vector<RunFiles>& runs, KnowledgeBase& knowledge, const RunReading& reading,
              const std::function<void(std::size_t, RunRow)>& take, const std::stop_token& stop = {});

/// The same into a table, whose names are redacted too. The error is that of a user's pattern.
[[nodiscard]] Result<RunTable> readTable(const FoundRuns& found, KnowledgeBase& knowledge, const RunReading& reading,
                                         const std::stop_token& stop = {});

} // namespace tracefold
