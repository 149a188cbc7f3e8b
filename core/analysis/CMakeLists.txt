echelon_library(echelon_analysis
    SOURCES battery.cpp cover.cpp stations.cpp
            drill.cpp fix.cpp flown_findings.cpp pace_checks.cpp quick_findings.cpp role_checks.cpp
            room_checks.cpp series.cpp wing_at_rest.cpp switch_table.cpp trial.cpp
    LINKS echelon_sim)
