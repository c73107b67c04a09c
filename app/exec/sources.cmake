# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(app PRIVATE exec/commandbar.cpp exec/commanddialog.cpp exec/execcommands.cpp)
