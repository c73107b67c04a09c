// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/diagnosis.h"

namespace tracefold {

class ServiceLog;

/// What the service did shortly before \a onset that it seldom does, in line order: a start, a new version, a reload.
[[nodiscard]] std::vector<Claim> changesBefore(LineNumber onset, ServiceLog& log);

} // namespace tracefold
