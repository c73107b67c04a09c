// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/diagnosis/decision.h"

namespace tracefold {

struct DiagnosisContext;

/// The fitted models ask what ended a run. If the log is a service's, which goes on after its errors, this asks what
/// changed, and rewrites \a diagnosis: what is new or surging leads, and steady noise is no failure.
void judgeAsService(Diagnosis& diagnosis, const Decision& decision, const RunShape& shape, const LineSample& sample,
                    const DiagnosisContext& context);

} // namespace tracefold
