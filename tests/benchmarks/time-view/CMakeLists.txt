# SPDX-License-Identifier: GPL-3.0-or-later
add_executable(time-view main.cpp session.cpp shortlines.cpp startup.cpp stopwatch.cpp)
tracefold_configure_target(time-view)
target_link_libraries(time-view PRIVATE allocator app)
