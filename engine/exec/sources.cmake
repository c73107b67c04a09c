# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(engine PRIVATE
    exec/commandforms.cpp
    exec/commandsource.cpp
    exec/commandtext.cpp
    exec/logcommand.cpp
    exec/logrequest.cpp
    exec/mergedstreams.cpp
)
