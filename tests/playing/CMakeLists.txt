echelon_tests(NAMES clock job run_builder LINKS echelon_preview)
