# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(engine PRIVATE
    runs/findruns.cpp
    runs/listlogs.cpp
    runs/readruns.cpp
    runs/runsample.cpp
    runs/runstatus.cpp
    runs/runtable.cpp
    runs/runtimes.cpp
    runs/runwatch.cpp
    runs/runwatcher.cpp
)
