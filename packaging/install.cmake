# SPDX-License-Identifier: GPL-3.0-or-later
# What `cmake --install` puts in place.
set(packaging "${CMAKE_CURRENT_LIST_DIR}")
set(share "${CMAKE_INSTALL_DATADIR}")
install(TARGETS tracefold)
install(FILES "${packaging}/tracefold.desktop" DESTINATION "${share}/applications")
install(FILES "${packaging}/tracefold-mime.xml" DESTINATION "${share}/mime/packages" RENAME tracefold.xml)
install(FILES "${packaging}/tracefold.bash" DESTINATION "${share}/bash-completion/completions" RENAME tracefold)
install(FILES "${PROJECT_SOURCE_DIR}/resources/icons/tracefold.svg" DESTINATION "${share}/icons/hicolor/scalable/apps")
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION "${share}/doc/tracefold")
