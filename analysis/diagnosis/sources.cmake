# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(analysis PRIVATE
    diagnosis/aftermath.cpp
    diagnosis/candidate.cpp
    diagnosis/candidates.cpp
    diagnosis/diagnoser.cpp
    diagnosis/evidence.cpp
    diagnosis/findings.cpp
    diagnosis/fingerprint.cpp
    diagnosis/ranking.cpp
    diagnosis/runshape.cpp
    diagnosis/surroundings.cpp
    diagnosis/tracecandidate.cpp
)
