# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(analysis PRIVATE
    report/addresses.cpp
    report/buildreport.cpp
    report/cardwriter.cpp
    report/excerpt.cpp
    report/htmlwriter.cpp
    report/markdownwriter.cpp
    report/metricplot.cpp
    report/plot.cpp
    report/redactor.cpp
    report/reportfile.cpp
    report/reportimport.cpp
    report/reportoptions.cpp
    report/reporttext.cpp
    report/runsections.cpp
    report/secrets.cpp
    report/sections.cpp
)
tracefold_add_resources(analysis report report/report.css)
