// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <string_view>

namespace tracefold {

[[nodiscard]] bool isHttpMethod(std::string_view word);

/// Whether three digits from 100 to 599 start at \a at, and nothing is joined to their end.
[[nodiscard]] bool isStatusAt(std::string_view text, std::size_t at);
/// Where the first such number after a blank is, or npos.
[[nodiscard]] std::size_t firstStatusIn(std::string_view text);

/// Where the line \a text says that a request was answered with 5xx, or npos. It reads any format:
/// "statusCode":500   status=503   GET /cart 504 12ms   HTTP/1.1 502
[[nodiscard]] std::size_t findServerError(std::string_view text);

} // namespace tracefold
