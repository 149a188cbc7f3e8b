echelon_tests(CORE NAMES battles campaigns combat gunnery leading manual modes outcomes scenarios trial
    SOURCES arena.cpp large_battle.cpp real_fleets.cpp
    LINKS echelon_saves)
# Its thousand battles reach no code that the others miss, and would take minutes under the sanitizers.
set_tests_properties(battle.outcomes PROPERTIES LABELS statistics)
