echelon_tests(NAMES editing watching SOURCES hands.cpp LINKS echelon_editor_rig)
