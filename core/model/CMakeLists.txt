echelon_library(echelon_model
    SOURCES assignments.cpp attack_plan.cpp combat_role.cpp design.cpp escort_edits.cpp fleet_edits.cpp mobility.cpp roster.cpp rules.cpp
            scenario.cpp scenario_edits.cpp scenario_limits.cpp ship_edits.cpp ship_limits.cpp
            ship_spec.cpp wing_edits.cpp
            fitting.cpp succession.cpp
    LINKS echelon_base)
