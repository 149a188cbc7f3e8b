echelon_tests(NAMES manoeuvres recording)
