echelon_tests(NAMES codes commands fitting names)
