set(CPACK_PACKAGE_VENDOR "The Echelon contributors")

# Gives a program its icon, manifest and version information.
function(describe_program program description)
    set(script ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
    configure_file(${CMAKE_CURRENT_LIST_DIR}/program.rc.in ${script} @ONLY)
    target_sources(${program} PRIVATE ${script})
    target_link_options(${program} PRIVATE $<$<CXX_COMPILER_ID:MSVC>:/MANIFEST:NO>)
endfunction()

describe_program(echelon "Echelon")
describe_program(echelon-cli "Echelon's command line")
describe_program(echelon-render "Echelon's picture writer")

if(CMAKE_CROSSCOMPILING)
    # Qt's deploy tool runs only on Windows. libraries.sh has gathered everything under one prefix.
    set(libraries ${QT6_INSTALL_PREFIX})
    install(DIRECTORY ${libraries}/bin/ DESTINATION . FILES_MATCHING PATTERN *.dll PATTERN Qt6Test.dll EXCLUDE
            PATTERN Qt6Concurrent.dll EXCLUDE PATTERN libwebpdecoder.dll EXCLUDE PATTERN libwebpdemux.dll EXCLUDE)
    install(FILES ${libraries}/plugins/platforms/qwindows.dll ${libraries}/plugins/platforms/qoffscreen.dll
            DESTINATION plugins/platforms)
    install(FILES ${libraries}/plugins/imageformats/qjpeg.dll DESTINATION plugins/imageformats)
    install(FILES ${CMAKE_CURRENT_LIST_DIR}/qt.conf DESTINATION .)
    install(DIRECTORY ${libraries}/licences DESTINATION .)

    file(GLOB catalogs RELATIVE ${PROJECT_SOURCE_DIR}/translations ${PROJECT_SOURCE_DIR}/translations/*.ts)
    list(TRANSFORM catalogs REPLACE "echelon_(.*)\\.ts" "${libraries}/translations/qtbase_\\1.qm")
    install(FILES ${catalogs} DESTINATION translations OPTIONAL)
else()
    # The editor uses every Qt library and plugin that the other two programs do.
    install(CODE "set(QT_DEPLOY_BIN_DIR .)")
    qt_generate_deploy_app_script(TARGET echelon FILENAME_VARIABLE deploy_script)
    install(SCRIPT ${deploy_script})
endif()

set(CPACK_GENERATOR ZIP NSIS)
set(CPACK_PACKAGE_FILE_NAME Echelon-${PROJECT_VERSION}-windows)
set(CPACK_MODULE_PATH ${CMAKE_CURRENT_LIST_DIR})
set(CPACK_NSIS_MUI_ICON ${CMAKE_CURRENT_LIST_DIR}/echelon.ico)
set(CPACK_STRIP_FILES ON)
include(CPack)
