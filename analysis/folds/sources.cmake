# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(analysis PRIVATE
    folds/badges.cpp
    folds/fold.cpp
    folds/foldplan.cpp
    folds/framefolds.cpp
    folds/likeness.cpp
    folds/similarruns.cpp
    folds/tracefolder.cpp
)
