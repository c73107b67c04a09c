// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <span>
#include <string_view>

namespace tracefold::test {

/// Gives any bytes to one of Tracefold's readers, and ends the program if the result breaks a promise of its header.
struct FuzzTarget
{
    std::string_view name;
    void (*run)(std::string_view input);
};

[[nodiscard]] std::span<const FuzzTarget> fuzzTargets();

} // namespace tracefold::test
