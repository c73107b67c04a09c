# SPDX-License-Identifier: GPL-3.0-or-later
# Qt Test would put this checkout's path on every command line, which defeats the compiler cache.
set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

# Every test links the same Qt modules, since a precompiled <QTest> depends on which are in use.
add_library(testsupport STATIC support/testdata.cpp)
tracefold_configure_target(testsupport)
target_link_libraries(testsupport PUBLIC Qt6::Test Qt6::Widgets Qt6::Network)
# The QTRY macros of Qt 6.8 narrow an integer.
target_compile_options(testsupport INTERFACE -Wno-conversion)
target_precompile_headers(testsupport PRIVATE ${TRACEFOLD_WIDGET_HEADERS} <QSignalSpy> <QTemporaryDir> <QTest>)
set_source_files_properties(support/testdata.cpp PROPERTIES
    COMPILE_DEFINITIONS "TRACEFOLD_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")
include(support/queuedcalls.cmake)

# tracefold_add_test(NAME LIBRARY...): builds NAME.cpp. It runs without a display, in a home of its own.
function(tracefold_add_test name)
    add_executable(${name} ${name}.cpp)
    tracefold_configure_target(${name})
    tracefold_use_moc(${name})
    target_link_libraries(${name} PRIVATE testsupport ${ARGN})
    target_precompile_headers(${name} REUSE_FROM testsupport)
    add_test(NAME ${name} COMMAND "${PROJECT_SOURCE_DIR}/tests/support/isolated" $<TARGET_FILE:${name}>)
    set_tests_properties(${name} PROPERTIES TIMEOUT 900)
endfunction()

foreach(folder
        layout core
        parsers/lines parsers/patterns parsers/records parsers/issuepage parsers/traces parsers/languages parsers/events
        engine/sources engine/scan engine/diagnosis engine/diagnosis/job engine/explain engine/folds engine/metrics
        engine/compare engine/issues engine/document engine/view engine/notes engine/redaction engine/export
        engine/export/report engine/query engine/patterns engine/exec engine/runs engine/trackers
        widgets/logview widgets/panels widgets/report widgets/style
        app/exec app/patterns
        app/window app/view app/fields app/notes app/library app/plots app/compare app/runs app/walk app/language
        awkward stored fuzz packaging corpus fit)
    add_subdirectory(${folder})
endforeach()
