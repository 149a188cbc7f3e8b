echelon_tests(CORE NAMES fighter_limit manoeuvres recording)
