echelon_tests(CORE NAMES codes commands fitting names)
