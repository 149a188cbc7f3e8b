echelon_tests(NAMES art card pasting roster LINKS echelon_editor_rig)
