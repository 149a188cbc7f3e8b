echelon_library(echelon_world
    SOURCES armament.cpp best_arc.cpp bonuses.cpp contacts.cpp damage.cpp flight.cpp gunnery.cpp hangar.cpp impacts.cpp inertia.cpp
            missile_flight.cpp proximity.cpp sensors.cpp ship.cpp squadron.cpp world.cpp
    LINKS echelon_model)
