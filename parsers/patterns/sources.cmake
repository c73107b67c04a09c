# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(parsers PRIVATE
    patterns/httpstatus.cpp
    patterns/maskedmessage.cpp
    patterns/messagepattern.cpp
    patterns/messagepieces.cpp
    patterns/patternlearner.cpp
    patterns/wordroles.cpp
)
