echelon_tests(CORE NAMES advice commands cover findings measures SOURCES fleets.cpp gunships.cpp)
add_dependencies(analysis_tests echelon-cli)
target_compile_definitions(analysis_tests PRIVATE ECHELON_CLI="$<TARGET_FILE:echelon-cli>")
