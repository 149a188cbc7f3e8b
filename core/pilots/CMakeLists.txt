echelon_library(echelon_pilots
    SOURCES craft.cpp escort_order.cpp grid_keeping.cpp helm.cpp combat_pilot.cpp combat_courses.cpp modes.cpp
            patterns.cpp route_progress.cpp tactics.cpp targets.cpp
    LINKS echelon_world)
