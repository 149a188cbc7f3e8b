echelon_widget_library(echelon_escorts
    SOURCES escort_diagram.cpp escort_panel.cpp escort_picture.cpp
    LINKS echelon_document)
