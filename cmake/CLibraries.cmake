# SPDX-License-Identifier: GPL-3.0-or-later
# Libraries without a CMake package on every distribution. pkg-config would answer for the host, not for a sysroot.

function(tracefold_find_library name library header)
    find_library(${name}_LIBRARY ${library} REQUIRED)
    find_path(${name}_INCLUDE_DIR ${header} REQUIRED)
    add_library(External::${name} UNKNOWN IMPORTED)
    set_target_properties(External::${name} PROPERTIES
        IMPORTED_LOCATION "${${name}_LIBRARY}"
        INTERFACE_INCLUDE_DIRECTORIES "${${name}_INCLUDE_DIR}")
endfunction()

tracefold_find_library(Archive archive archive.h)
tracefold_find_library(Gumbo gumbo gumbo.h)
tracefold_find_library(Pcre2 pcre2-8 pcre2.h)
tracefold_find_library(Simdjson simdjson simdjson.h)
tracefold_find_library(Uchardet uchardet uchardet/uchardet.h)
tracefold_find_library(Vectorscan hs hs/hs.h)
tracefold_find_library(XxHash xxhash xxhash.h)
