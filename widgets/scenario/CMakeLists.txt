echelon_widget_library(echelon_scenario
    SOURCES cue_page.cpp group_grid.cpp layout_painter.cpp placing_tool.cpp plan_fields.cpp
            scenario_actions.cpp scenario_editor.cpp scenario_fields.cpp scenario_panel.cpp
    LINKS echelon_enemies echelon_fleet echelon_preview)
