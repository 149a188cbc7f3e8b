echelon_tests(CORE NAMES documented rule_sets SOURCES rig.cpp)
