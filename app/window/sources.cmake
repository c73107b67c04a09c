# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(app PRIVATE
    window/commandregistry.cpp
    window/defaultviewer.cpp
    window/diagnosiscommands.cpp
    window/droptarget.cpp
    window/editor.cpp
    window/features.cpp
    window/filecommands.cpp
    window/framecommands.cpp
    window/framelookup.cpp
    window/launch.cpp
    window/logtab.cpp
    window/logtabs.cpp
    window/mainwindow.cpp
    window/preferences.cpp
    window/preferencesdialog.cpp
    window/programcommands.cpp
    window/session.cpp
    window/settingsfile.cpp
    window/shortcutsdialog.cpp
    window/singleinstance.cpp
    window/sourcecommands.cpp
    window/sourcepaths.cpp
    window/windowworkspace.cpp
)
target_link_libraries(app PRIVATE Qt6::Network)
tracefold_add_resources(app samples samples/build.log samples/diverged.log samples/ranks.log samples/train.log)
