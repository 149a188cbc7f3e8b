echelon_library(echelon_editor_rig
    SOURCES editor.cpp
    LINKS echelon_editor echelon_test_support)
