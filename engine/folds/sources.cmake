# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(engine PRIVATE
    folds/badges.cpp
    folds/errorkinds.cpp
    folds/foldplan.cpp
    folds/framefolds.cpp
    folds/similarruns.cpp
    folds/tracefolder.cpp
)
