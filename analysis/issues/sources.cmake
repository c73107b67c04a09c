# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(analysis PRIVATE
    issues/catalogue/catalogue.cpp
    issues/catalogue/entry.cpp
    issues/catalogue/findingtext.cpp
    issues/catalogue/phrase.cpp
    issues/import/fileimport.cpp
    issues/import/importer.cpp
    issues/import/importsession.cpp
    issues/import/tracker.cpp
    issues/import/trackerclient.cpp
    issues/import/trackerjson.cpp
    issues/import/trackersync.cpp
    issues/issuefinder.cpp
    issues/issuesettings.cpp
    issues/library/database.cpp
    issues/library/failureprint.cpp
    issues/library/fixreply.cpp
    issues/library/library.cpp
    issues/library/libraryexport.cpp
    issues/library/libraryfile.cpp
    issues/library/librarymatches.cpp
    issues/library/similarity.cpp
    issues/library/storedissue.cpp
    issues/websearch.cpp)
target_link_libraries(analysis PRIVATE Qt6::Network Qt6::Sql)
tracefold_add_resources(analysis issues
    issues/ascend.json
    issues/ml-frameworks.json
    issues/search/trackers.json)
