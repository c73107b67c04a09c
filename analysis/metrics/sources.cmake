# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(analysis PRIVATE
    metrics/anomalies.cpp
    metrics/bucketlist.cpp
    metrics/metricobservations.cpp
    metrics/metricpass.cpp
    metrics/metricphrases.cpp
    metrics/metricsjson.cpp
    metrics/metricstore.cpp
    metrics/patternfile.cpp
    metrics/seriesbuilder.cpp
)
