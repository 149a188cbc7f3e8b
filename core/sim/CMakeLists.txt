echelon_library(echelon_sim
    SOURCES deployment.cpp manoeuvres.cpp pilots.cpp recording.cpp run_log.cpp ship_status.cpp simulation.cpp
            trace.cpp
    LINKS echelon_control)
