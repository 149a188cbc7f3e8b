echelon_tests(NAMES commands findings measures sketch tuner SOURCES fleets.cpp)
add_dependencies(analysis_tests echelon-cli)
target_compile_definitions(analysis_tests PRIVATE ECHELON_CLI="$<TARGET_FILE:echelon-cli>")
