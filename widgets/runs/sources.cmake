# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(widgets PRIVATE
    runs/groupdelegate.cpp
    runs/runsmodel.cpp
    runs/runspage.cpp
)
