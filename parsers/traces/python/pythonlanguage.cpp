// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/traces/python/pythonlanguage.h"

#include "parsers/traces/python/constructstack.h"
#include "parsers/traces/python/faulthandlerparser.h"
#include "parsers/traces/python/interleavedparser.h"
#include "parsers/traces/python/pytestparser.h"

namespace tracefold {
namespace {

std::unique_ptr<TraceParser> startPython(const LogLine& line, const LinesBefore& before)
{
    if (auto parser = python::startTracebacks(line, before))
        return parser;
    if (auto parser = python::startFaulthandler(line))
        return parser;
    return python::startPytest(line, before);
}

} // namespace

TraceLanguage pythonLanguage()
{
    return {{"(most recent call ", "\", line ", "Cell In", "Fatal Python error: ", "Windows fatal exception: ", "___ ",
             "_ _ _ _ ", "E   ", "Timeout ("},
            startPython};
}

TraceLanguage constructLanguage()
{
    return {{"# 0 In file "}, python::startConstruct};
}

} // namespace tracefold
