echelon_library(echelon_game_fixtures SOURCES fixtures.cpp LINKS echelon_bridge echelon_test_support)
target_link_libraries(echelon_game_fixtures PRIVATE libzip::zip)

echelon_tests(CORE
    NAMES bridge catalog commands csv effects enemies fleet_mapping import live_figures loose_json mods real_game reference_data save_limits
    LINKS echelon_game_fixtures)
add_dependencies(game_tests echelon-cli)
