echelon_widget_library(echelon_enemies
    SOURCES enemy_dialog.cpp enemy_list.cpp enemy_text.cpp
    LINKS echelon_game_link)
