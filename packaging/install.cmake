# SPDX-License-Identifier: GPL-3.0-or-later
# What `cmake --install` puts in place. The packages and scripts/install start from it.
set(packaging "${CMAKE_CURRENT_LIST_DIR}")
set(share "${CMAKE_INSTALL_DATADIR}")
set(doc "${share}/doc/tracefold")

if(EXISTS "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/qt.conf")
    # A build on scripts/sysroot needs its qt.conf beside it, which in bin/ would mislead other Qt programs.
    install(TARGETS tracefold DESTINATION lib/tracefold)
    install(FILES "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/qt.conf" DESTINATION lib/tracefold)
    file(CREATE_LINK ../lib/tracefold/tracefold "${CMAKE_CURRENT_BINARY_DIR}/installed-link" SYMBOLIC)
    install(FILES "${CMAKE_CURRENT_BINARY_DIR}/installed-link" DESTINATION bin RENAME tracefold)
else()
    install(TARGETS tracefold)
endif()

install(FILES "${packaging}/desktop/tracefold.desktop" DESTINATION "${share}/applications")
install(FILES "${packaging}/desktop/tracefold.xml" DESTINATION "${share}/mime/packages")
install(FILES "${packaging}/desktop/org.example.tracefold.metainfo.xml" DESTINATION "${share}/metainfo")
install(FILES "${PROJECT_SOURCE_DIR}/resources/icons/tracefold.svg" DESTINATION "${share}/icons/hicolor/scalable/apps")

install(FILES "${packaging}/shell/tracefold.bash" DESTINATION "${share}/bash-completion/completions" RENAME tracefold)
install(FILES "${packaging}/shell/tracefold.zsh" DESTINATION "${share}/zsh/site-functions" RENAME _tracefold)
install(FILES "${packaging}/shell/tracefold.fish" DESTINATION "${share}/fish/vendor_completions.d")

install(FILES "${packaging}/tracefold.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION "${doc}")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs/" DESTINATION "${doc}/manual")
