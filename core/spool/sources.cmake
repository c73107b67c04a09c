# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(core PRIVATE
    spool/archivefeed.cpp
    spool/decompressor.cpp
    spool/encoding.cpp
    spool/member.cpp
    spool/plainfeeds.cpp
    spool/spooledsource.cpp
    spool/spoolfile.cpp
    spool/textdecoder.cpp
)
tracefold_find_library(Bzip2 bz2 bzlib.h)
tracefold_find_library(Lzma lzma lzma.h)
tracefold_find_library(Zlib z zlib.h)
tracefold_find_library(Zstd zstd zstd.h)
target_link_libraries(core PRIVATE External::Archive External::Bzip2 External::Lzma External::Uchardet
    External::Zlib External::Zstd)
