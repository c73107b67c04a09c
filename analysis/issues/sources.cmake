# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(analysis PRIVATE
    issues/catalogue/catalogue.cpp
    issues/catalogue/entry.cpp
    issues/catalogue/findingtext.cpp
    issues/catalogue/phrase.cpp
    issues/issuefinder.cpp
    issues/issuesettings.cpp)
tracefold_add_resources(analysis issues
    issues/ascend.json
    issues/ml-frameworks.json)
