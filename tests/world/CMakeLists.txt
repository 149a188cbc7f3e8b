echelon_tests(NAMES flight hulls proximity)
