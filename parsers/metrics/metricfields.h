// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/metrics/namednumber.h"

#include <vector>

namespace tracefold {

/// A number that may be a point of a metric, or says at which step, in which epoch or on which rank the others are.
struct MetricField
{
    /// Empty for a rate that only its unit names: "18.06s/it".
    TextSpan name;
    TextSpan number;
    TextSpan unit;
    NumberRole role = NumberRole::Value;
    MetricKind kind = MetricKind::Other;
    Tie tie = Tie::Adjacent;
    /// It has neither a fraction nor a unit.
    bool whole = false;
};

struct MetricFields
{
    /// In order. No role but Value, and no name, comes twice.
    std::vector<MetricField> fields;
    /// The line is a state of a tqdm bar.
    bool bar = false;
};

constexpr std::size_t MaxFieldsInLine = 256;

/// Replaces \a found with the fields of the message that starts at \a from in \a line. It looks at where digits stand
/// and never at which they are, so lines that differ only in that have the same fields.
void findMetricFields(std::string_view line, std::size_t from, MetricFields& found);

} // namespace tracefold
