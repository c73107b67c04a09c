# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(analysis PRIVATE
    explain/environment.cpp
    explain/environmentrules.cpp
    explain/failurescene.cpp
    explain/memory.cpp
    explain/missing.cpp
    explain/observations.cpp
    explain/phase.cpp
    explain/referral.cpp
    explain/repetition.cpp
    explain/shapes.cpp
    explain/termination.cpp)
tracefold_add_resources(analysis environment environment/facts.json)
