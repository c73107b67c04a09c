// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/diagnosis/decision.h"

namespace tracefold {

constexpr std::size_t MaxFailures = 50;

/// Groups the printings of each error, and lists the errors as failures, as effects of the cause or as survived.
void listFindings(Diagnosis& diagnosis, const Decision& decision, const RunShape& shape, Surroundings& surroundings);

/// Keeps the survived errors that are new or frequent, if there are too many, and puts them in line order.
void capSurvived(Diagnosis& diagnosis);

} // namespace tracefold
