echelon_tests(NAMES commands recordings)
