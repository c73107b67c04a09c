# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(parsers PRIVATE
    traces/framerule.cpp
    traces/framerules.cpp
    traces/python/chaindraft.cpp
    traces/python/commonstack.cpp
    traces/python/constructstack.cpp
    traces/python/faulthandlerparser.cpp
    traces/python/interleavedparser.cpp
    traces/python/ipythonstack.cpp
    traces/python/linelead.cpp
    traces/python/messagereader.cpp
    traces/python/pieces.cpp
    traces/python/plainstack.cpp
    traces/python/pytestparser.cpp
    traces/python/pythonlanguage.cpp
    traces/python/pythonlines.cpp
    traces/python/richstack.cpp
    traces/python/tracebackparser.cpp
    traces/python/untangle.cpp
    traces/recentlines.cpp
    traces/trace.cpp
    traces/traceassembler.cpp
    traces/tracestart.cpp
    traces/userframerules.cpp
)
tracefold_add_resources(parsers frames
    frames/dotnet.json
    frames/go.json
    frames/jvm.json
    frames/native.json
    frames/node.json
    frames/php.json
    frames/python.json
    frames/ruby.json
)
