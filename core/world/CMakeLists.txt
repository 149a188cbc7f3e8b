echelon_library(echelon_world
    SOURCES contacts.cpp flight.cpp proximity.cpp sensors.cpp sparring.cpp world.cpp
    LINKS echelon_model)
