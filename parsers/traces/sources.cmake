# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(parsers PRIVATE
    traces/framerule.cpp
    traces/framerules.cpp
    traces/python/pythonlanguage.cpp
    traces/recentlines.cpp
    traces/trace.cpp
    traces/traceassembler.cpp
    traces/userframerules.cpp
)
tracefold_add_resources(parsers frames
    frames/python.json
)
