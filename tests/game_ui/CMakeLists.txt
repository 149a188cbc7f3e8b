echelon_tests(
    NAMES importing install notices sending
    SOURCES player.cpp
    LINKS echelon_editor_rig echelon_game_fixtures)
