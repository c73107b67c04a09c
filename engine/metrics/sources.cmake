# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(engine PRIVATE
    metrics/activity.cpp
    metrics/activitybins.cpp
    metrics/activitybuilder.cpp
    metrics/activitypass.cpp
    metrics/activitysample.cpp
    metrics/anomalies.cpp
    metrics/bucketlist.cpp
    metrics/liveactivity.cpp
    metrics/loss.cpp
    metrics/metriccurve.cpp
    metrics/metricobservations.cpp
    metrics/metricpass.cpp
    metrics/metricphrases.cpp
    metrics/metricpoints.cpp
    metrics/metricstore.cpp
    metrics/patternfile.cpp
    metrics/seriesbuilder.cpp
)
