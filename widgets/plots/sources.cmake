# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(widgets PRIVATE
    plots/metricchart.cpp
    plots/metricspage.cpp
    plots/patterndialog.cpp
    plots/plotcanvas.cpp
    plots/plotinput.cpp
    plots/plotpage.cpp
    plots/plotpainter.cpp
    plots/plottable.cpp
    plots/timelinepage.cpp
)
