# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(parsers PRIVATE
    lines/ansi.cpp
    lines/calendarsurvey.cpp
    lines/cleaning.cpp
    lines/fieldlist.cpp
    lines/formattable.cpp
    lines/headerdetails.cpp
    lines/jsonkeys.cpp
    lines/jsonline.cpp
    lines/jsonrepair.cpp
    lines/layout.cpp
    lines/layoutstep.cpp
    lines/layouttree.cpp
    lines/levelnames.cpp
    lines/lineclock.cpp
    lines/linedecoder.cpp
    lines/lineformats.cpp
    lines/linesplitter.cpp
    lines/otlp.cpp
    lines/pairs.cpp
    lines/piecejoiner.cpp
    lines/startcache.cpp
    lines/startreader.cpp
    lines/survey.cpp
    lines/timestamp.cpp
    lines/timezone.cpp
    lines/unwrapper.cpp
    lines/wrapping.cpp
)
target_link_libraries(parsers PRIVATE External::Simdjson)
tracefold_add_resources(parsers formats formats/headers.json formats/prefixes.json)
if(CMAKE_SYSROOT)
    # The sysroot's C++ libraries need its own libstdc++, which programs load although the linker sees the host's.
    target_link_options(parsers INTERFACE LINKER:--allow-shlib-undefined)
endif()
