echelon_widget_library(echelon_fleet
    SOURCES fleet_delegate.cpp fleet_model.cpp fleet_panel.cpp hull_fields.cpp ship_panel.cpp weapon_table.cpp
            arcs_view.cpp roster_bar.cpp ship_actions.cpp ship_card.cpp
    LINKS echelon_document echelon_forms)
