# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(app PRIVATE
    cli/arguments.cpp
    cli/commandline.cpp
    cli/exportcommand.cpp
    cli/headless.cpp
    cli/importcommand.cpp
    cli/openinvocation.cpp
    cli/recordscommand.cpp
    cli/runscommand.cpp
    cli/terminal.cpp
    cli/watchcommand.cpp
)
