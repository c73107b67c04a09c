# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(core PRIVATE
    spool/archivefeed.cpp
    spool/encoding.cpp
    spool/gzipreader.cpp
    spool/plainfeeds.cpp
    spool/spooledsource.cpp
    spool/spoolfile.cpp
    spool/textdecoder.cpp
)
tracefold_find_library(Zlib z zlib.h)
target_link_libraries(core PRIVATE External::Archive External::Uchardet External::Zlib)
