// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <cstdint>
#include <string_view>

namespace tracefold {

/// What a metric measures, as far as its name tells. Metrics are listed in this order.
enum class MetricKind : std::uint8_t { Loss, Score, Gradient, Schedule, Memory, Rate, Duration, Other };

/// Whether hardly anything but the training of a model prints such a number.
[[nodiscard]] constexpr bool showsTraining(MetricKind kind)
{
    return kind <= MetricKind::Schedule;
}

/// What a named number is for. Ids, ports, versions and settings have no role.
enum class NumberRole : std::uint8_t { None, Value, Step, Epoch, Rank };

struct NameMeaning
{
    NumberRole role = NumberRole::None;
    MetricKind kind = MetricKind::Other;
};

/// Judges a name by its words, however they are joined: "val_loss", "RPNLogLoss", "grad norm".
[[nodiscard]] NameMeaning meaningOf(std::string_view name);

/// Whether \a word belongs to a name that follows it: "train", "avg", "learning".
[[nodiscard]] bool qualifiesName(std::string_view word);
/// Whether \a word belongs to the sentence around a name: "at", "with".
[[nodiscard]] bool linksSentence(std::string_view word);

} // namespace tracefold
