// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/result.h"

#include <string>
#include <string_view>

namespace tracefold {

/// Whether a file with this \a start is a web page.
[[nodiscard]] bool isHtml(std::string_view start);

/// What a page shows, with its headings, lists and code blocks as in Markdown, after a line with its title.
/// Menus, buttons and whatever is hidden are left out, and nothing that it refers to is loaded.
[[nodiscard]] Result<std::string> textOfHtml(std::string_view html);

} // namespace tracefold
