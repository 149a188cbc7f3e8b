echelon_tests(NAMES battles combat gunnery manual modes scenarios trial SOURCES arena.cpp large_battle.cpp)
