# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(engine PRIVATE
    document/analyse.cpp
    document/analyser.cpp
    document/chainstore.cpp
    document/collector.cpp
    document/documentworker.cpp
    document/knowledgebase.cpp
    document/laterpasses.cpp
    document/logdecoder.cpp
    document/logdocument.cpp
    document/logdocument.h
    document/logend.cpp
    document/logsession.cpp
    document/readrecords.cpp
    document/rotatingsource.cpp
)
