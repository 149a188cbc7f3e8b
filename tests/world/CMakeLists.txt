echelon_tests(NAMES flight proximity)
