// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/position.h"
#include "engine/redaction/redactor.h"

#include <stop_token>

namespace tracefold {

class LineReader;
struct Snapshot;

/// A redactor for any text that was made from \a snapshot. It has read the start of the log and of the good run, where
/// settings are printed, and the whole lines behind the diagnosis, so it knows a secret that the analysis cut short.
[[nodiscard]] Redactor redactorFor(const Snapshot& snapshot, const RedactionRules& rules, RedactionScope scope,
                                   const std::stop_token& stop = {});

/// Lets \a redactor learn \a lines whole, and their neighbours, which may hold a name or the rest of a wrapped value.
void learnLines(Redactor& redactor, const LineReader& reader, LineRange lines, const std::stop_token& stop = {});

/// Adds to \a hidden what \a redactor hides in \a line, both as it is written and as a field of the line would hold it.
void addSecretsOfLine(std::string_view line, Redactor& redactor, HiddenTexts& hidden);

} // namespace tracefold
