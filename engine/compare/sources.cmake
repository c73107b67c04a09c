# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(engine PRIVATE
    compare/baseline.cpp
    compare/baselineindex.cpp
    compare/comparisonpass.cpp
    compare/conclusions.cpp
    compare/facts.cpp
    compare/linehasher.cpp
    compare/linematches.cpp
    compare/masking.cpp
    compare/maskedscan.cpp
    compare/statements.cpp
    compare/variantset.cpp
)
