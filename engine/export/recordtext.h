// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tracefold {

class LineDecoder;

/// A JSON record as a person would have it printed.
struct RecordText
{
    /// "2024-05-01T12:00:01Z ERROR request failed  path=/cart"
    std::string head;
    /// The rest of its message, and its trace.
    std::vector<std::string> further;
};

/// Nothing unless \a raw is a JSON record with words. Of more than \a maxFurther lines, those in the middle are left
/// out. Redact \a raw first, since its syntax tells what is a secret.
[[nodiscard]] std::optional<RecordText> recordTextOf(std::string_view raw, const LineDecoder* decoder,
                                                     std::size_t maxFurther);

} // namespace tracefold
