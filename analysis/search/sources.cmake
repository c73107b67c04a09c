# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(analysis PRIVATE
    search/blockmatcher.cpp
    search/count.cpp
    search/filter.cpp
    search/filterjson.cpp
    search/filterscanner.cpp
    search/foldstate.cpp
    search/landmarks.cpp
    search/linematcher.cpp
    search/linescan.cpp
    search/livefilter.cpp
    search/logclock.cpp
    search/rowmap.cpp
    search/rowmodel.cpp
    search/rulescanner.cpp
    search/search.cpp
)
target_link_libraries(analysis PRIVATE External::Pcre2 External::Vectorscan)
