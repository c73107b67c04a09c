# SPDX-License-Identifier: GPL-3.0-or-later
cmake_minimum_required(VERSION 3.25)
project(Tracefold VERSION 0.2.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/bin")
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)

option(BUILD_TESTING "Build the tests" ON)
option(TRACEFOLD_JEMALLOC "Allocate with jemalloc; the sanitizers have an allocator of their own" ON)
include(GNUInstallDirs)

find_package(Threads REQUIRED)
find_package(Qt6 6.8 REQUIRED COMPONENTS Core DBus Gui Widgets Sql Network Svg PrintSupport LinguistTools Test)
find_package(KF6SyntaxHighlighting REQUIRED)
find_package(QCustomPlotQt6 REQUIRED)
find_package(Qt6Keychain REQUIRED)
include(cmake/CLibraries.cmake)
include(cmake/Targets.cmake)

add_subdirectory(core)
add_subdirectory(parsers)
add_subdirectory(engine)
add_subdirectory(widgets)
add_subdirectory(app)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
