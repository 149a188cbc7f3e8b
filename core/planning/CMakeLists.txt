echelon_library(echelon_planning
    SOURCES fleet_mapping.cpp shapes.cpp sketch_search.cpp sketched_fleet.cpp solo_tracks.cpp
            switch_sketch.cpp timed_path.cpp tuner.cpp tuning_space.cpp
            layout.cpp share_code.cpp
    LINKS echelon_analysis)
