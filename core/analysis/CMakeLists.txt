find_package(Threads REQUIRED)

echelon_library(echelon_analysis
    SOURCES drill.cpp fix.cpp flown_findings.cpp pace_checks.cpp parallel.cpp quick_findings.cpp role_checks.cpp
            room_checks.cpp series.cpp sketch_search.cpp sketched_fleet.cpp solo_tracks.cpp standing.cpp
            switch_sketch.cpp switch_table.cpp timed_path.cpp tuner.cpp tuning_space.cpp
    LINKS echelon_sim Threads::Threads)
