// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/result.h"

#include <gumbo.h>
#include <memory_resource>
#include <string_view>

namespace tracefold {

/// The root of Gumbo's tree, which lives as long as \a memory and \a html. Gumbo has no limits of its own, and 100 KB
/// of unclosed tags can cost it gigabytes, so it is stopped at a limit that the error names.
[[nodiscard]] Result<const GumboNode*> parseHtml(std::string_view html, std::pmr::monotonic_buffer_resource& memory);

} // namespace tracefold
