echelon_tests(NAMES cover_panel findings_panel plots sharing suggest_dialog switches tune_dialog
              SOURCES ../analysis/fleets.cpp ../analysis/gunships.cpp
              LINKS echelon_editor_rig)
add_dependencies(analysis_ui_tests echelon-cli)
target_link_libraries(analysis_ui_tests PRIVATE WebP::webpdemux)
