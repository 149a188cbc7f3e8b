echelon_widget_library(echelon_tuning
    SOURCES limits_page.cpp result_page.cpp tune_action.cpp tune_dialog.cpp
    LINKS echelon_grid echelon_measures)
