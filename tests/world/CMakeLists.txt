echelon_tests(CORE NAMES flight hulls proximity)
