// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <vector>

namespace tracefold {

class ServiceLog;
struct Candidate;

/// Clears the errors that put themselves down to a shutdown, if \a log ends in one that was asked for and went well.
void clearEffectsOfShutdown(std::vector<Candidate>& candidates, ServiceLog& log);

} // namespace tracefold
