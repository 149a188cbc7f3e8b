echelon_tests(NAMES findings_panel plots sharing switches tune_dialog
              SOURCES ../analysis/fleets.cpp
              LINKS echelon_editor_rig)
add_dependencies(analysis_ui_tests echelon-cli)

find_package(PkgConfig REQUIRED)
pkg_check_modules(WebPDemux REQUIRED IMPORTED_TARGET libwebpdemux)
target_link_libraries(analysis_ui_tests PRIVATE PkgConfig::WebPDemux)
