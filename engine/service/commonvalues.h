// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/history.h"

namespace tracefold {

class ServiceLog;

/// What the records at \a printings have in common that the others lack. A record is taken together with those near it
/// that have its request's id, since the route is often logged apart from the error.
[[nodiscard]] std::vector<SharedValue> valuesInCommon(const std::vector<LineNumber>& printings, ServiceLog& log);

} // namespace tracefold
