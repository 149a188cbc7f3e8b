echelon_tests(NAMES commands locales recordings)
