# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(app PRIVATE workspace/saving.cpp workspace/workspace.cpp)
