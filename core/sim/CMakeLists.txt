echelon_library(echelon_sim
    SOURCES battle.cpp battle_report.cpp enemy_fleet.cpp built_in_battles.cpp deployment.cpp hostile_helms.cpp manoeuvres.cpp
            order_of_battle.cpp pilots.cpp recording.cpp run_log.cpp ship_status.cpp simulation.cpp trace.cpp
            wing_leader.cpp
    LINKS echelon_control)
