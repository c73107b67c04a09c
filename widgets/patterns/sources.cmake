# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(widgets PRIVATE
    patterns/patternsmodel.cpp
    patterns/patternspage.cpp
    patterns/patternstable.cpp
)
