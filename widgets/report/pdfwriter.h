// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <stop_token>
#include <string>

namespace tracefold {

struct Report;

/// Needs a QGuiApplication, but no display. Any thread may call it. If it is stopped, the result is of no use.
[[nodiscard]] std::string toPdf(const Report& report, const std::stop_token& stop = {});

} // namespace tracefold
