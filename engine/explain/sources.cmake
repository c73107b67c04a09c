# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(engine PRIVATE
    explain/environment.cpp
    explain/failurescene.cpp
    explain/memory.cpp
    explain/missing.cpp
    explain/observations.cpp
    explain/phase.cpp
    explain/referral.cpp
    explain/repetition.cpp
    explain/shapes.cpp
    explain/statement.cpp
    explain/termination.cpp
)
