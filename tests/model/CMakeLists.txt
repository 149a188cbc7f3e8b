echelon_tests(NAMES edits rules shapes)
