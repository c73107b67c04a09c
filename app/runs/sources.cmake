# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(app PRIVATE
    runs/runscommands.cpp
    runs/tablereader.cpp
)
