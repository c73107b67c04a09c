# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(app PRIVATE language/language.cpp)

set(translation "${PROJECT_SOURCE_DIR}/resources/translations/tracefold_zh_CN.ts")
set(compiled "${CMAKE_CURRENT_BINARY_DIR}/translations/tracefold_zh_CN.qm")
file(MAKE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/translations")
add_custom_command(OUTPUT "${compiled}" DEPENDS "${translation}"
    COMMAND Qt6::lrelease -silent "${translation}" -qm "${compiled}" VERBATIM)
qt_add_resources(app translations PREFIX /tracefold BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES "${compiled}")

add_custom_target(update-translations
    COMMAND "${PROJECT_SOURCE_DIR}/scripts/lib/find-texts" $<TARGET_FILE:Qt6::lupdate> "${translation}" VERBATIM)
