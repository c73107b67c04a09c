// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/result.h"
#include "parsers/lines/layoutstep.h"

#include <vector>

namespace tracefold {

using LayoutPath = std::vector<LayoutStep>;

/// Every way through a layout such as "[{stream=rank{number}}]:{ |}", whose syntax docs/formats.md describes.
[[nodiscard]] Result<std::vector<LayoutPath>> parseLayout(std::string_view layout);

} // namespace tracefold
