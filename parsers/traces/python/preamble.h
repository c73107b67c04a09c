// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/traces/python/chaindraft.h"

#include <span>

namespace tracefold::python {

/// Gives a fresh \a draft those of the lines \a before its first traceback that are its own: a cause without frames,
/// or an introduction. Returns what an introduction says about the process.
[[nodiscard]] std::optional<Disposition> readPreamble(std::span<const LogLine> before, ChainDraft& draft);

} // namespace tracefold::python
