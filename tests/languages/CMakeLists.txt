echelon_tests(NAMES catalogs choice window LINKS echelon_editor_rig)
target_compile_definitions(languages_tests PRIVATE ECHELON_TRANSLATIONS="${PROJECT_SOURCE_DIR}/translations"
                                                   ECHELON_CMAKE="${CMAKE_COMMAND}"
                                                   $<$<BOOL:${CMAKE_CROSSCOMPILING}>:ECHELON_CROSS_BUILD>)
