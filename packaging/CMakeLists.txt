include(GNUInstallDirs)

set(docs ${CMAKE_INSTALL_DATAROOTDIR}/doc/echelon)
file(GLOB examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/examples/*.formation.json)

# echelon-cli looks for echelon-render in its own folder.
install(TARGETS echelon echelon-cli echelon-render)
install(FILES ${examples} DESTINATION ${CMAKE_INSTALL_DATADIR}/echelon/examples)
install(FILES ../CHANGELOG.md ../LICENSE ../README.md DESTINATION ${docs})
install(DIRECTORY ../docs DESTINATION ${docs})

if(WIN32)
    # The editor uses every Qt library and plugin that the other two programs do.
    qt_generate_deploy_app_script(TARGET echelon FILENAME_VARIABLE deploy_script)
    install(SCRIPT ${deploy_script})
elseif(LINUX)
    install(FILES echelon.desktop DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications)
    install(FILES echelon.xml DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/mime/packages)
    install(FILES ../resources/icons/echelon.svg
            DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps)
    install(FILES ../LICENSE DESTINATION ${docs} RENAME copyright)
    include(debian.cmake)
endif()
