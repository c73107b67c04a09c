# SPDX-License-Identifier: GPL-3.0-or-later
# The settings that every Tracefold target shares.

include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=lld TRACEFOLD_HAS_LLD)

# Headers that most files of a layer include. Precompiling them cuts the build time to a third.
set(TRACEFOLD_ENGINE_HEADERS <algorithm> <functional> <map> <memory> <optional> <span> <stop_token> <string>
    <unordered_map> <vector> <QCoreApplication> <QString> <QStringList>)
set(TRACEFOLD_WIDGET_HEADERS ${TRACEFOLD_ENGINE_HEADERS} <QAction> <QApplication> <QBoxLayout> <QKeyEvent> <QLabel>
    <QPainter> <QWidget>)

function(tracefold_configure_target target)
    target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}")
    target_compile_definitions(${target} PRIVATE QT_NO_CAST_FROM_ASCII)
    # GCC 12 sees overlapping copies in std::string's operator+, and uninitialised values in std::optional, where
    # there are none.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -Wno-sign-conversion
        -Wno-missing-field-initializers "$<$<CXX_COMPILER_ID:GNU>:-Wno-restrict;-Wno-maybe-uninitialized>")
    # Clang reports a deprecated call inside GCC 12's std::stable_sort. The GCC build still reports ours.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
    if(TRACEFOLD_HAS_LLD)
        target_link_options(${target} PRIVATE -fuse-ld=lld)
    endif()
endfunction()

function(tracefold_use_moc target)
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOMOC_COMPILER_PREDEFINES OFF)
endfunction()

# tracefold_add_layer(NAME HEADERS): the static library of one top-level folder. HEADERS are those to precompile, or
# REUSE_FROM a layer.
function(tracefold_add_layer name)
    add_library(${name} STATIC)
    tracefold_configure_target(${name})
    target_precompile_headers(${name} ${ARGN})
endfunction()

# tracefold_add_resources(LAYER NAME FILE...): embeds resources/FILE as :/tracefold/FILE.
function(tracefold_add_resources layer name)
    list(TRANSFORM ARGN PREPEND "${PROJECT_SOURCE_DIR}/resources/" OUTPUT_VARIABLE files)
    qt_add_resources(${layer} ${name} PREFIX /tracefold BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${files})
endfunction()
