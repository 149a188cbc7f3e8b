echelon_library(echelon_doctrine
    SOURCES escort_order.cpp helm.cpp
    LINKS echelon_world)
