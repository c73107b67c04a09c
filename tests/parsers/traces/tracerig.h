// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/traces/trace.h"

#include <QStringList>

#include <functional>

namespace tracefold::test {

/// The paths of every NAME.log in the folders of trace cases.
[[nodiscard]] QStringList traceCasePaths();

/// The lines of \a text, without their ends.
[[nodiscard]] std::vector<std::string_view> splitLines(std::string_view text);

/// Calls \a visit with each line that the built-in formats make of \a log.
void decode(std::string_view log, const std::function<void(const LogLine&)>& visit);

/// Runs \a log through the line decoder, the assembler and the built-in frame rules. The chains are in line order.
[[nodiscard]] std::vector<TraceChain> readTraces(std::string_view log);

/// Everything that \a chains hold, as readable text.
[[nodiscard]] QString dump(const std::vector<TraceChain>& chains);

} // namespace tracefold::test
