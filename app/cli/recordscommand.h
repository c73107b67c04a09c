// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/result.h"

#include <memory>

namespace tracefold {

class LogSource;
struct Invocation;

/// --records prints each record of \a source as it arrives; --group-by and --stats wait for its end. Any notices go to
/// standard error.
[[nodiscard]] Result<void> printRecords(const std::shared_ptr<LogSource>& source, const Invocation& invocation);

} // namespace tracefold
