# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(engine PRIVATE
    scan/errordetails.cpp
    scan/framememo.cpp
    scan/joiningstage.cpp
    scan/linerecogniser.cpp
    scan/linescanner.cpp
    scan/prefilter.cpp
    scan/shapememo.cpp
    scan/tracereader.cpp
)
