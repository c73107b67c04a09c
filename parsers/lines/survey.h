// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <span>
#include <string>
#include <vector>

namespace tracefold {

class LineFormats;

/// Which of the prefixes that could be ordinary text ("3: ", "> ") the first \a lines of a log bear out.
[[nodiscard]] std::vector<int> confirmedPrefixes(const LineFormats& formats, std::span<const std::string_view> lines);

/// The formats that most of a long log's first \a lines have. Trying them first halves the time that a line takes.
[[nodiscard]] std::vector<int> usualFormats(const LineFormats& formats, std::span<const std::string_view> lines);

} // namespace tracefold
