# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(widgets PRIVATE
    panels/bottomdock.cpp
    panels/codeview.cpp
    panels/commandpalette.cpp
    panels/diagnosispage.cpp
    panels/findingwriter.cpp
    panels/knownissuepart.cpp
    panels/messagebar.cpp
    panels/overviewpart.cpp
    panels/panelpage.cpp
    panels/paneltext.cpp
    panels/panelwriter.cpp
    panels/sidepanel.cpp
    panels/sourcepage.cpp
    panels/statusline.cpp
    panels/timeline.cpp
    panels/welcomepage.cpp
)
