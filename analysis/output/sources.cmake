# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(analysis PRIVATE
    output/json.cpp
    output/phrases.cpp
    output/runphrases.cpp
    output/summary.cpp
)
