echelon_tests(CORE NAMES edits roster rules)
