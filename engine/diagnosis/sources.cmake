# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(engine PRIVATE
    diagnosis/aftermath.cpp
    diagnosis/candidate.cpp
    diagnosis/candidates.cpp
    diagnosis/cues.cpp
    diagnosis/decision.cpp
    diagnosis/diagnoser.cpp
    diagnosis/evidence.cpp
    diagnosis/exitstatus.cpp
    diagnosis/features.cpp
    diagnosis/findings.cpp
    diagnosis/fittedmodel.cpp
    diagnosis/incident.cpp
    diagnosis/job/endings.cpp
    diagnosis/job/jobdiagnosis.cpp
    diagnosis/job/processoutput.cpp
    diagnosis/job/statements.cpp
    diagnosis/linesample.cpp
    diagnosis/printings.cpp
    diagnosis/reasons.cpp
    diagnosis/relations.cpp
    diagnosis/runfeatures.cpp
    diagnosis/runshape.cpp
    diagnosis/serviceerrors.cpp
    diagnosis/sharederrors.cpp
    diagnosis/shutdown.cpp
    diagnosis/surroundings.cpp
    diagnosis/tracecandidate.cpp
    diagnosis/wordedlines.cpp
    diagnosis/wordfeatures.cpp
)
tracefold_add_resources(engine diagnosis diagnosis/cues.json diagnosis/model.json)
