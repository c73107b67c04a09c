# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(app PRIVATE
    view/gocommands.cpp
    view/searchcommands.cpp
    view/textcommands.cpp
    view/viewcommands.cpp
    view/viewfeature.cpp
)
