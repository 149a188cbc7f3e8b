echelon_widget_library(echelon_suggest
    SOURCES proposal_page.cpp suggest_dialog.cpp
    LINKS echelon_grid echelon_measures)
