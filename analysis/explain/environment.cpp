// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/explain/environment.h"

#include "core/pattern.h"
#include "core/text.h"
#include "parsers/traces/trace.h"

using namespace Qt::StringLiterals;

namespace tracefold {

Environment readEnvironment(const LineReader& /*reader*/, std::span<const std::shared_ptr<const TraceChain>> chains)
{
    // /usr/lib/python3.9/site-packages
    static const Pattern PythonPath(R"(/python(\d\.\d+)/)");
    if (chains.empty())
        return {};
    for (const Frame& frame : chains.front()->traces.front().frames) {
        if (const Match version = PythonPath.match(frame.file))
            return {{u"python"_s, u"Python"_s, toQString(version[1]), frame.lines.begin}};
    }
    return {};
}

} // namespace tracefold
