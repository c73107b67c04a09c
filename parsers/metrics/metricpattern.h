// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/pattern.h"

#include <optional>
#include <vector>

namespace tracefold {

/// A user's own way to find a metric.
struct MetricPattern
{
    struct Reading
    {
        double value = 0;
        std::optional<double> step;
    };

    std::string name;
    /// The value is the group called "value", or else the first that is not called "step", or else the whole match.
    Pattern pattern;

    /// Nothing unless it matches, and the value starts with a number.
    [[nodiscard]] std::optional<Reading> read(std::string_view text) const;
};

using MetricPatterns = std::vector<MetricPattern>;

} // namespace tracefold
