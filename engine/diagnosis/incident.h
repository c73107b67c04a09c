// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/diagnosis/decision.h"
#include "engine/service/servicelog.h"

namespace tracefold {

struct DiagnosisContext;

/// Nothing unless the log may be that of a program that goes on after its errors. \a context outlives it.
[[nodiscard]] std::optional<ServiceLog> serviceLogOf(const std::vector<Candidate>& candidates, const RunShape& shape,
                                                     const DiagnosisContext& context);

/// Clears the errors that the program has lived with all along, and those of an orderly shutdown,
/// so that the models weigh only the others.
void clearNoise(std::vector<Candidate>& candidates, ServiceLog& log);

/// The fitted models ask what ended a run. If the log has no such end, this asks what changed, and rewrites
/// \a diagnosis so that what is new or surging leads.
void judgeAsService(Diagnosis& diagnosis, const Decision& decision, const RunShape& shape, const LineSample& sample,
                    ServiceLog& log);

} // namespace tracefold
