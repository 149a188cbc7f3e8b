echelon_tests(NAMES search shortcuts SOURCES hands.cpp LINKS echelon_editor_rig)
