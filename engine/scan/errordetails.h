// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/templatehash.h"

#include <optional>
#include <string_view>

namespace tracefold {

/// A hash of what tells two errors or failed requests apart although their messages have one template: their codes, and
/// the fields of JSON. 0 unless the line is one of the two.
///
/// \a raw is the line of the file. \a body is its message if its level or an event says that it has failed, and is
/// absent otherwise; a 5xx in the fields of JSON is found without it.
[[nodiscard]] TemplateHash errorDetailsOf(std::string_view raw, std::optional<std::string_view> body);

} // namespace tracefold
