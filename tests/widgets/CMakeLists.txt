echelon_tests(NAMES escorts files fleet grid history labels preview LINKS echelon_editor_rig)
