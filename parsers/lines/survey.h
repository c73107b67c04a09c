// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/lines/columns.h"

#include <span>
#include <string>
#include <vector>

namespace tracefold {

class LineFormats;

/// Of the formats that could be ordinary text ("3: ", "> "), those that a log bears out.
struct ConfirmedFormats
{
    /// From the outside in.
    std::vector<int> prefixes;
    std::vector<int> headers;
    /// If one of the headers has them.
    NamedColumns columns;

    friend bool operator==(const ConfirmedFormats&, const ConfirmedFormats&) = default;
};

/// By the first \a lines of a log.
[[nodiscard]] ConfirmedFormats confirmedFormats(const LineFormats& formats, std::span<const std::string_view> lines);

} // namespace tracefold
