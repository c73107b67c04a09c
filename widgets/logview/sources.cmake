# SPDX-License-Identifier: GPL-3.0-or-later
target_sources(widgets PRIVATE
    logview/accessiblelogview.cpp
    logview/choicelist.cpp
    logview/columnsdialog.cpp
    logview/copytext.cpp
    logview/filterbar.cpp
    logview/findbox.cpp
    logview/finder.cpp
    logview/gotodialog.cpp
    logview/gutter.cpp
    logview/highlightsdialog.cpp
    logview/layoutcache.cpp
    logview/logpane.cpp
    logview/logview.cpp
    logview/markedscrollbar.cpp
    logview/matchespage.cpp
    logview/navigator.cpp
    logview/pagepainter.cpp
    logview/querybox.cpp
    logview/recordtext.cpp
    logview/rowactions.cpp
    logview/rowlayout.cpp
    logview/rowpainter.cpp
    logview/ruledialog.cpp
    logview/scrollmodel.cpp
    logview/shownline.cpp
    logview/sourcelabel.cpp
    logview/sourcelinks.cpp
    logview/toast.cpp
    logview/tokenhighlighter.cpp
    logview/topbar.cpp
    logview/viewkeys.cpp
    logview/viewmouse.cpp
    logview/viewpilot.cpp
    logview/viewsettings.cpp
    logview/viewstyle.cpp
)
# KSyntaxHighlighting looks for an application's own definitions under this prefix.
qt_add_resources(widgets syntax PREFIX /org.kde.syntax-highlighting/syntax-addons
    BASE "${PROJECT_SOURCE_DIR}/resources/syntax" FILES "${PROJECT_SOURCE_DIR}/resources/syntax/tracefold-log.xml")
