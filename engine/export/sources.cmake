# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(engine PRIVATE
    export/comparisonjson.cpp
    export/csv.cpp
    export/jobjson.cpp
    export/groupoutput.cpp
    export/json.cpp
    export/metriccsv.cpp
    export/metricsjson.cpp
    export/recordjson.cpp
    export/recordsecrets.cpp
    export/recordtext.cpp
    export/redactedjson.cpp
    export/report/buildreport.cpp
    export/report/cardwriter.cpp
    export/report/excerpt.cpp
    export/report/htmlwriter.cpp
    export/report/markdownwriter.cpp
    export/report/markup.cpp
    export/report/linetext.cpp
    export/report/metricplot.cpp
    export/report/plot.cpp
    export/report/reportoptions.cpp
    export/report/reporttext.cpp
    export/report/runsections.cpp
    export/report/runsreport.cpp
    export/report/sections.cpp
    export/runnercommands.cpp
    export/runphrases.cpp
    export/runsjson.cpp
    export/runssummary.cpp
    export/saverecords.cpp
    export/summary.cpp
    export/texttable.cpp
    export/websearch.cpp
)
tracefold_add_resources(engine report report/report.css)
