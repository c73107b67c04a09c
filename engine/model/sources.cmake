# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(engine PRIVATE
    model/alignment.cpp
    model/fingerprint.cpp
    model/fold.cpp
    model/history.cpp
    model/messagewords.cpp
    model/note.cpp
    model/phrases.cpp
    model/ranks.cpp
    model/templatehash.cpp
    model/timetext.cpp
    model/weblink.cpp
)
