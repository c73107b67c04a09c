# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(analysis PRIVATE
    pipeline/analyse.cpp
    pipeline/analyser.cpp
    pipeline/chainstore.cpp
    pipeline/collector.cpp
    pipeline/documentworker.cpp
    pipeline/framememo.cpp
    pipeline/knowledge.cpp
    pipeline/laterpasses.cpp
    pipeline/linerecogniser.cpp
    pipeline/linescanner.cpp
    pipeline/logdocument.cpp
    pipeline/logdocument.h
    pipeline/logsession.cpp
    pipeline/prefilter.cpp
    pipeline/startcache.cpp
    pipeline/tracereader.cpp
)
