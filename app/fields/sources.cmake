# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(app PRIVATE
    fields/fieldcommands.cpp
)
