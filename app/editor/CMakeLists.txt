set(CMAKE_AUTOMOC ON)

# A library, so that tests drive the same window.
echelon_widget_library(echelon_editor
    SOURCES analysis_tools.cpp disk_changes.cpp docks.cpp edit_actions.cpp example_actions.cpp
            file_actions.cpp file_drop.cpp game_tools.cpp help_actions.cpp main_window.cpp
            preference_tools.cpp recovery_actions.cpp battle_tools.cpp theme_tools.cpp
    LINKS echelon_widgets)

add_executable(echelon WIN32 main.cpp)
target_link_libraries(echelon PRIVATE echelon_editor)
target_compile_definitions(echelon PRIVATE ECHELON_VERSION="${PROJECT_VERSION}")
