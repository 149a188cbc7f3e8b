echelon_widget_library(echelon_document
    SOURCES actions.cpp design_swap.cpp document.cpp file_watch.cpp notice_bar.cpp occupant_mime.cpp
            recovery_file.cpp recovery_keeper.cpp selection.cpp ship_menu.cpp workspace.cpp
    LINKS echelon_style echelon_text)
