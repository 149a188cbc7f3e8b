echelon_library(echelon_game_fixtures SOURCES fixtures.cpp LINKS echelon_bridge echelon_test_support)
target_link_libraries(echelon_game_fixtures PRIVATE libzip::zip)

echelon_tests(
    NAMES bridge catalog commands csv fleet_mapping import loose_json mods reference_data save_limits
    LINKS echelon_game_fixtures)
add_dependencies(game_tests echelon-cli)
