echelon_tests(NAMES fighter_limit manoeuvres recording)
