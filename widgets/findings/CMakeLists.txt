echelon_widget_library(echelon_findings
    SOURCES finding_delegate.cpp findings_panel.cpp
    LINKS echelon_measures)
