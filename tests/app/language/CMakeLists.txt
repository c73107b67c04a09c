# SPDX-License-Identifier: GPL-3.0-or-later
tracefold_add_test(tst_language app)
add_dependencies(tst_language tracefold)
file(GENERATE OUTPUT "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/lupdate-path" CONTENT $<TARGET_FILE:Qt6::lupdate>)
