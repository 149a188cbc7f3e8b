echelon_tests(NAMES edits roster rules)
