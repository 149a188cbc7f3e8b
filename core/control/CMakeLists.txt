echelon_library(echelon_control
    SOURCES binding.cpp controller.cpp escort_stations.cpp escorts.cpp stagger.cpp station_keeping.cpp
            steering.cpp
    LINKS echelon_pilots)
