echelon_tests(NAMES documented rule_sets SOURCES rig.cpp)
