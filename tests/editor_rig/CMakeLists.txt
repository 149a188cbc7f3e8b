echelon_library(echelon_editor_rig
    SOURCES editor.cpp hands.cpp
    LINKS echelon_editor echelon_test_support)
