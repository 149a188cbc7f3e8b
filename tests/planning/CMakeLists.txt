echelon_tests(CORE NAMES shapes sketch suggest tuner SOURCES ../analysis/fleets.cpp warships.cpp)
add_dependencies(planning_tests echelon-cli)
