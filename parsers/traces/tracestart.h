// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/traces/traceparser.h"

#include <bitset>

/// Finding the language that starts a trace at a line. Any thread may use these.
namespace tracefold {

/// Places in traceLanguages().
using LanguageSet = std::bitset<64>;

/// The triggers of every language, in their order.
[[nodiscard]] std::vector<std::string> allTriggers();

/// The languages that have a trigger in \a line.
[[nodiscard]] LanguageSet triggeredLanguages(const LogLine& line);

/// The parser of the first of \a languages that starts at \a line, or null.
[[nodiscard]] std::unique_ptr<TraceParser> startParser(LanguageSet languages, const LogLine& line,
                                                       std::span<const LogLine> before);

/// For a parser that reads free text: whether \a line is rather the start of another trace.
[[nodiscard]] bool startsTrace(const LogLine& line);

} // namespace tracefold
