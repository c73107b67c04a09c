# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(analysis PRIVATE
    compare/alignment.cpp
    compare/baseline.cpp
    compare/comparisonjson.cpp
    compare/comparisonpass.cpp
    compare/conclusions.cpp
    compare/facts.cpp
    compare/linematches.cpp
    compare/masking.cpp
    compare/printscan.cpp
    compare/repertoire.cpp
    compare/sharederrors.cpp
    compare/statements.cpp
    compare/tokens.cpp
    compare/vocabulary.cpp
    compare/wordings.cpp
)
