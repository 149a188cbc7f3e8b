echelon_tests(NAMES estimate manoeuvres recording)
