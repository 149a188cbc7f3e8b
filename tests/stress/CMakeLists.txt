echelon_tests(
    NAMES random_use
    SOURCES input_queue.cpp random_user.cpp sandbox.cpp undo_watch.cpp
    LINKS echelon_editor_rig echelon_game_fixtures)
