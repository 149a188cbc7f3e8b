echelon_tests(CORE NAMES design_file)
