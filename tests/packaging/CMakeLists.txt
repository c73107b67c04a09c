# SPDX-License-Identifier: GPL-3.0-or-later
tracefold_add_test(tst_defaultviewer app)

# The slow checks, which need the packages, are run by scripts/test-packages.
add_test(NAME installed_files COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/installed-files" "${CMAKE_BINARY_DIR}")
set_tests_properties(installed_files PROPERTIES TIMEOUT 900)
