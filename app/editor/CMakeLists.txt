set(CMAKE_AUTOMOC ON)

# A library, so that tests drive the same window.
echelon_widget_library(echelon_editor
    SOURCES analysis_tools.cpp docks.cpp edit_actions.cpp file_actions.cpp game_tools.cpp help_actions.cpp
            main_window.cpp preference_tools.cpp scenario_tools.cpp theme_tools.cpp
    LINKS echelon_commands echelon_escorts echelon_findings echelon_fleet echelon_game_link echelon_grid
          echelon_measures echelon_preview echelon_scenario echelon_sharing echelon_tuning)

add_executable(echelon WIN32 main.cpp)
target_link_libraries(echelon PRIVATE echelon_editor)
target_compile_definitions(echelon PRIVATE ECHELON_VERSION="${PROJECT_VERSION}")
