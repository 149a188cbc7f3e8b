echelon_tests(NAMES battles combat manual modes scenarios SOURCES arena.cpp large_battle.cpp)
