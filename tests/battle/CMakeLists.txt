echelon_tests(CORE NAMES battles campaigns combat gunnery manual modes scenarios trial SOURCES arena.cpp large_battle.cpp real_fleets.cpp
    LINKS echelon_saves)
