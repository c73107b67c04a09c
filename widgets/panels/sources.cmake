# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(widgets PRIVATE
    panels/bottomdock.cpp
    panels/codeview.cpp
    panels/commandpalette.cpp
    panels/diagnosispage.cpp
    panels/knownissuespage.cpp
    panels/messagebar.cpp
    panels/paneltext.cpp
    panels/panelwriter.cpp
    panels/sidepanel.cpp
    panels/sourcepage.cpp
    panels/statusline.cpp
    panels/timeline.cpp
    panels/welcomepage.cpp
)
