# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(engine PRIVATE
    columns/fieldrole.cpp
    columns/fieldtable.cpp
    columns/linehead.cpp
    columns/livefields.cpp
    columns/rowplan.cpp
    columns/rowplanner.cpp
    columns/rowrecord.cpp
    columns/rowsurvey.cpp
    columns/valuerule.cpp
)
