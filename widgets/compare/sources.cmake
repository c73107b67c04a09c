# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(widgets PRIVATE
    compare/comparisonpage.cpp
    compare/comparisontable.cpp
    compare/instep.cpp
    compare/runcolumn.cpp
    compare/sidebyside.cpp
)
tracefold_add_resources(widgets compareicons icons/compare.svg)
