# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(app PRIVATE
    cli/arguments.cpp
    cli/commandline.cpp
    cli/headless.cpp
    cli/program.cpp
    cli/terminal.cpp
)
set_source_files_properties(cli/program.cpp PROPERTIES COMPILE_DEFINITIONS "TRACEFOLD_VERSION=\"${PROJECT_VERSION}\"")
