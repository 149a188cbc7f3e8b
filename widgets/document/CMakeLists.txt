echelon_widget_library(echelon_document
    SOURCES actions.cpp document.cpp occupant_mime.cpp selection.cpp ship_menu.cpp
    LINKS echelon_style)
