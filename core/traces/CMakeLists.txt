echelon_library(echelon_traces
    SOURCES trace_file.cpp track_file.cpp
    LINKS echelon_io echelon_sim)
