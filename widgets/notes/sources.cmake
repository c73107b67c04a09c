# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(widgets PRIVATE
    notes/annotatedlogsdialog.cpp
    notes/notecolors.cpp
    notes/noteeditor.cpp
    notes/notelist.cpp
)
