# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(widgets PRIVATE
    library/importdialog.cpp
    library/issueview.cpp
    library/librarywindow.cpp
    library/resolutiondialog.cpp
    library/tokenstore.cpp
    library/websearchdialog.cpp)
target_link_libraries(widgets PRIVATE Qt6Keychain::Qt6Keychain)
