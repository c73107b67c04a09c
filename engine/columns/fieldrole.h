// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <string_view>

namespace tracefold {

/// What a field is for, as far as its name and a value tell. Those that say most about a record come first.
enum class FieldRole {
    /// status=500, result=denied
    Outcome,
    /// method=GET, url=/api/cart
    Request,
    /// duration_ms=53, took=1.2s
    Duration,
    Text,
    Number,
    /// user_id=7
    Id,
    /// request_id=14c23780709ad1c0, which ties the records of one request together.
    RequestId,
    /// A second time, the logger's caller, a browser's name, or a value too long for a row.
    Detail,
};

[[nodiscard]] FieldRole roleOf(std::string_view name, std::string_view value);

/// "url" for "req.url".
[[nodiscard]] std::string_view lastPartOf(std::string_view name);

} // namespace tracefold
