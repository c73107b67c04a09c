// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/result.h"
#include "engine/model/snapshot.h"

#include <stop_token>

namespace tracefold {

struct RedactionRules;

enum class RecordFormat {
    /// The lines as the log has them.
    Text,
    /// As --records prints them.
    JsonLines,
    /// A column for each field.
    Csv,
};

/// Saves what \a shown leaves of a log, or else all of it, in bounded memory and never over the log. With \a rules,
/// secrets are hidden. After an error or a stop, whatever was at \a path stays.
[[nodiscard]] Result<void> saveRecords(const Snapshot& snapshot, const std::optional<LineSet>& shown,
                                       RecordFormat format, const RedactionRules* rules, const QString& path,
                                       const std::stop_token& stop = {});

} // namespace tracefold
