# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(analysis PRIVATE
    explain/environment.cpp
    explain/observations.cpp)
