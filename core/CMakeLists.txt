# SPDX-License-Identifier: GPL-3.0-or-later
tracefold_add_layer(core PRIVATE ${TRACEFOLD_ENGINE_HEADERS})
target_sources(core PRIVATE
    blockscan.cpp
    bytes.cpp
    costlypatterns.cpp
    datafile.cpp
    digitpatterns.cpp
    exportfile.cpp
    filesource.cpp
    filewatch.cpp
    job.cpp
    lineblocks.cpp
    lineindex.cpp
    linelist.cpp
    linereader.cpp
    lineset.cpp
    sparselines.cpp
    literalset.cpp
    memorysource.cpp
    naturalorder.cpp
    orderedscan.cpp
    pattern.cpp
    posix/bundle.cpp
    posix/childprocess.cpp
    posix/folderlock.cpp
    posix/system.cpp
    storedfile.cpp
    sourcemap.cpp
    userfolders.cpp
)
target_link_libraries(core PUBLIC Qt6::Core Threads::Threads PRIVATE External::Pcre2 External::XxHash)
