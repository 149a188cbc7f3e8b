echelon_widget_library(echelon_findings
    SOURCES findings_panel.cpp
    LINKS echelon_document)
