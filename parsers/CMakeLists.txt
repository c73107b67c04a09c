# SPDX-License-Identifier: GPL-3.0-or-later
tracefold_add_layer(parsers REUSE_FROM core)
target_link_libraries(parsers PUBLIC core)
include(lines/sources.cmake)
include(issuepage/sources.cmake)
include(traces/sources.cmake)
include(traces/languages/sources.cmake)
include(events/sources.cmake)
include(metrics/sources.cmake)
