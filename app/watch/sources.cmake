# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(app PRIVATE
    watch/notifications.cpp
)
target_link_libraries(app PRIVATE Qt6::DBus)
