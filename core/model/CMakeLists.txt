echelon_library(echelon_model
    SOURCES assignments.cpp design.cpp escort_edits.cpp fleet_edits.cpp rules.cpp shapes.cpp ship_spec.cpp
            wing_edits.cpp)
