echelon_tests(NAMES design_file)
