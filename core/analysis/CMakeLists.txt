echelon_library(echelon_analysis
    SOURCES battery.cpp cover.cpp fire_map.cpp spacing.cpp stations.cpp
            escort_checks.cpp finding.cpp fix.cpp flown_findings.cpp layout_checks.cpp quick_findings.cpp
            rearrange.cpp roster_checks.cpp slot_checks.cpp turn_findings.cpp wing_findings.cpp
            drill.cpp series.cpp switch_table.cpp trial.cpp
    LINKS echelon_sim)
