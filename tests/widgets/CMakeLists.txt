echelon_tests(NAMES escorts files fleet grid history preview LINKS echelon_editor_rig)
