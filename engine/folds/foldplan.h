// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/lineset.h"
#include "engine/folds/similarruns.h"
#include "engine/model/fold.h"

namespace tracefold {

struct Analysis;

/// Sets the folds of \a analysis and what they hide, from these and from its page and sections. Its diagnosis, errors
/// and warnings are known. No fold that is closed hides a failure's line or its user frame. The \a marked lines
/// count as errors in the runs.
void planFolds(Analysis& analysis, std::vector<Fold> traceFolds, const std::vector<SimilarRun>& runs,
               LineSet marked = {});

} // namespace tracefold
