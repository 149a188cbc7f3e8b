echelon_library(echelon_planning
    SOURCES fill_shape.cpp seating.cpp shape_places.cpp
            solo_tracks.cpp switch_search.cpp switch_sketch.cpp
            suggest.cpp suggest_fleet.cpp suggest_reasons.cpp
            tuner.cpp tuning_limits.cpp tuning_report.cpp tuning_space.cpp
            fleet_mapping.cpp
            layout.cpp share_code.cpp
    LINKS echelon_analysis)
