// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/diagnosis/decision.h"
#include "engine/model/diagnosis.h"

namespace tracefold {

class SourceMap;
struct CommandStatus;

/// Of several commands that were merged, one that succeeded has survived its errors. \a map may be null.
void clearSucceededCommands(std::vector<Candidate>& candidates, const CommandStatus& command, const SourceMap* map);

/// Lets the way in which the \a command ended overrule what the text suggests. \a end is that of the log.
void decideByExit(Decision& decision, const CommandStatus& command, LineNumber end);

/// Names the outcome that the \a command has decided. A run has not succeeded before it exits.
void stateExit(Diagnosis& diagnosis, const CommandStatus& command);

} // namespace tracefold
