find_package(benchmark REQUIRED)
find_path(DETOUR_INCLUDE_DIR DetourCrowd.h PATH_SUFFIXES recastnavigation REQUIRED)
find_library(DETOUR_LIBRARY Detour REQUIRED)
find_library(DETOUR_CROWD_LIBRARY DetourCrowd REQUIRED)

add_executable(echelon-bench
    analysis_bench.cpp battle_bench.cpp command_bench.cpp detour_crowd.cpp editor_bench.cpp frame_bench.cpp
    game_bench.cpp lattice.cpp main.cpp program_bench.cpp rows.cpp samples.cpp screen.cpp simulation_bench.cpp
    ../battle/large_battle.cpp ../battle/real_fleets.cpp)
target_compile_definitions(echelon-bench PRIVATE ECHELON_EDITOR="$<TARGET_FILE:echelon>")
add_dependencies(echelon-bench echelon echelon-cli)
target_include_directories(echelon-bench SYSTEM PRIVATE ${DETOUR_INCLUDE_DIR})
target_link_libraries(echelon-bench PRIVATE echelon_editor_rig echelon_game_fixtures benchmark::benchmark
                                            ${DETOUR_CROWD_LIBRARY} ${DETOUR_LIBRARY})
