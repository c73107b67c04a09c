# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(engine PRIVATE
    view/blockmatcher.cpp
    view/count.cpp
    view/doubtfulbytes.cpp
    view/errorcount.cpp
    view/filter.cpp
    view/filterjson.cpp
    view/filterscanner.cpp
    view/foldstate.cpp
    view/landmarks.cpp
    view/linescan.cpp
    view/livefilter.cpp
    view/overview.cpp
    view/recordfinder.cpp
    view/rowmap.cpp
    view/rowmodel.cpp
    view/rulescanner.cpp
    view/search.cpp
)
target_link_libraries(engine PRIVATE External::Pcre2 External::Vectorscan)
