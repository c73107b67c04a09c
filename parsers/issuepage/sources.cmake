# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(parsers PRIVATE
    issuepage/htmltext.cpp
    issuepage/htmltree.cpp
    issuepage/issuejson.cpp
    issuepage/issuepage.cpp
    issuepage/pagelines.cpp
    issuepage/pagerules.cpp
)
target_link_libraries(parsers PRIVATE External::Gumbo)
tracefold_add_resources(parsers issuepages formats/issuepages.json)
