# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(parsers PRIVATE
    traces/languages/appleparser.cpp
    traces/languages/chainbuilder.cpp
    traces/languages/dotnetparser.cpp
    traces/languages/gdbparser.cpp
    traces/languages/goparser.cpp
    traces/languages/hotspotparser.cpp
    traces/languages/javaframe.cpp
    traces/languages/javaparser.cpp
    traces/languages/lldbparser.cpp
    traces/languages/nativeframe.cpp
    traces/languages/nativeparser.cpp
    traces/languages/nodeparser.cpp
    traces/languages/opening.cpp
    traces/languages/paddleparser.cpp
    traces/languages/phpparser.cpp
    traces/languages/registry.cpp
    traces/languages/rubycrashparser.cpp
    traces/languages/rubyframe.cpp
    traces/languages/rubyparser.cpp
    traces/languages/rustbacktrace.cpp
    traces/languages/rusterrorparser.cpp
    traces/languages/rustpanicparser.cpp
    traces/languages/sanitizerparser.cpp
    traces/languages/symbols.cpp
    traces/languages/tombstoneparser.cpp
    traces/languages/valgrindparser.cpp)
