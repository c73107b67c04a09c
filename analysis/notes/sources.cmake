# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(analysis PRIVATE
    notes/anchors.cpp
    notes/annotatedlogs.cpp
    notes/jobplaces.cpp
    notes/logkey.cpp
    notes/note.cpp
    notes/notebook.cpp
    notes/notefolder.cpp
    notes/storednotes.cpp
)
target_link_libraries(analysis PRIVATE External::XxHash)
