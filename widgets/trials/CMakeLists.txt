echelon_widget_library(echelon_trials
    SOURCES report_card.cpp trial_model.cpp trial_table.cpp trials_panel.cpp
    LINKS echelon_enemies echelon_preview)
