echelon_widget_library(echelon_measures
    SOURCES comparison_view.cpp live_analysis.cpp plot_picture.cpp plot_strip.cpp rules_dialog.cpp run.cpp
            switch_panel.cpp
    LINKS echelon_jobs echelon_preview)
