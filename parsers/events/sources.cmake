# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(parsers PRIVATE
    events/eventmatcher.cpp
    events/eventrulefile.cpp
)
tracefold_add_resources(parsers events
    events/1-ci.json
    events/2-verdicts.json
    events/3-harmless.json
    events/4-echoes.json
    events/5-tests.json
    events/6-builds.json
    events/7-runtime.json
    events/8-generic.json
)
