# SPDX-License-Identifier: GPL-3.0-or-later
tracefold_add_layer(app REUSE_FROM widgets)
tracefold_use_moc(app)
target_sources(app PRIVATE workspace.cpp)
target_link_libraries(app PUBLIC widgets)
include(cli/sources.cmake)
include(window/sources.cmake)
include(view/sources.cmake)
include(notes/sources.cmake)
include(library/sources.cmake)

add_executable(tracefold main.cpp)
tracefold_configure_target(tracefold)
target_link_libraries(tracefold PRIVATE app)
