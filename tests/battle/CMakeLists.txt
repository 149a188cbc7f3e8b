echelon_tests(NAMES battles combat gunnery manual modes scenarios SOURCES arena.cpp large_battle.cpp)
