if(WIN32)
    # Players look for the program at the top of its folder.
    set(programs .)
    set(docs .)
else()
    include(GNUInstallDirs)
    set(programs ${CMAKE_INSTALL_BINDIR})
    set(docs ${CMAKE_INSTALL_DATAROOTDIR}/doc/echelon)
    file(GLOB examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/examples/*.formation.json)
    install(FILES ${examples} DESTINATION ${CMAKE_INSTALL_DATADIR}/echelon/examples)
endif()

# echelon-cli looks for echelon-render in its own folder.
install(TARGETS echelon echelon-cli echelon-render DESTINATION ${programs})
install(FILES ../CHANGELOG.md ../LICENSE ../README.md DESTINATION ${docs})
install(DIRECTORY ../docs DESTINATION ${docs})

if(WIN32)
    include(windows/windows.cmake)
elseif(LINUX)
    install(FILES echelon.desktop DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications)
    install(FILES echelon.xml DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/mime/packages)
    install(FILES ../resources/icons/echelon.svg
            DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps)
    install(FILES ../LICENSE DESTINATION ${docs} RENAME copyright)
    include(debian.cmake)
endif()
