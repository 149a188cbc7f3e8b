echelon_tests(
    NAMES enemies layout trials
    SOURCES ../game_ui/player.cpp choosing.cpp
    LINKS echelon_editor_rig echelon_game_fixtures)
