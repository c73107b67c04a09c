// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/result.h"

#include <string>
#include <string_view>

namespace tracefold {

/// Whether a file with this \a start is one issue, as `gh issue view --json` or a tracker's API gives it.
[[nodiscard]] bool isIssueJson(std::string_view start);

/// The issue laid out like a saved page, for readIssuePage().
[[nodiscard]] Result<std::string> textOfIssueJson(std::string_view json);

} // namespace tracefold
