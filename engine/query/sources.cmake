# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(engine PRIVATE
    query/completion.cpp
    query/condition.cpp
    query/distribution.cpp
    query/fieldkey.cpp
    query/fieldnames.cpp
    query/grouping.cpp
    query/linematcher.cpp
    query/logclock.cpp
    query/queryparser.cpp
    query/recordfeeder.cpp
    query/recordquery.cpp
    query/recordscan.cpp
    query/valuecounts.cpp
)
