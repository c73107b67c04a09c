# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(parsers PRIVATE
    traces/languages/chainbuilder.cpp
    traces/languages/nativeparser.cpp
    traces/languages/registry.cpp
    traces/languages/symbols.cpp)
