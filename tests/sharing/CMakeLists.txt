echelon_tests(NAMES names)
