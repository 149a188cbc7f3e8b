echelon_widget_library(echelon_commands
    SOURCES command_list.cpp command_search.cpp key_button.cpp keymap.cpp language_menu.cpp menu_command.cpp
            shortcuts_dialog.cpp
    LINKS echelon_document)
