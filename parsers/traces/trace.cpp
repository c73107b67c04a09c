// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/traces/trace.h"

#include "core/linelist.h"

#include <algorithm>
#include <array>

namespace tracefold {

std::string_view kindName(TraceKind kind)
{
    static constexpr std::array<std::string_view, 13> Names{"python", "construct", "native",  "java", "node",
                                                            "go",     "rust",      "dotnet",  "ruby", "php",
                                                            "gdb",    "sanitizer", "valgrind"};
    return Names.at(static_cast<std::size_t>(kind));
}

void Trace::take(LineRange range)
{
    appendLines(lines, range);
}

LineRange TraceChain::extent() const
{
    LineRange all = traces.front().extent();
    for (const Trace& trace : traces)
        all = {std::min(all.begin, trace.extent().begin), std::max(all.end, trace.extent().end)};
    return all;
}

} // namespace tracefold
