# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(engine PRIVATE
    patterns/patternat.cpp
    patterns/patterncounter.cpp
    patterns/trend.cpp
)
