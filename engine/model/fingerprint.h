// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <string>
#include <string_view>

namespace tracefold {

struct Trace;
struct TraceChain;

/// The start of \a message with what differs between two printings masked: words with digits, and absolute paths.
[[nodiscard]] std::string masked(std::string_view message);

/// "OutOfMemoryError" for "torch.cuda.OutOfMemoryError".
[[nodiscard]] std::string_view shortType(std::string_view type);

/// Whether \a type is that of a request that was answered with 5xx. Its message is the method and the path.
[[nodiscard]] inline bool isFailedRequest(std::string_view type)
{
    return type.starts_with("HTTP 5");
}

/// Equal for the same failure on another rank, machine or day. Users' libraries store these, so a change to them
/// needs a migration.
[[nodiscard]] std::string fingerprintOf(std::string_view type, std::string_view message);
/// Where the message says too little to tell failures apart, the place does.
[[nodiscard]] std::string fingerprintOf(const Trace& trace);
/// Equal for the chains that count as one error. The frames are classified.
[[nodiscard]] std::string groupKeyOf(const TraceChain& chain);

} // namespace tracefold
