find_package(benchmark REQUIRED)
find_path(DETOUR_INCLUDE_DIR DetourCrowd.h PATH_SUFFIXES recastnavigation REQUIRED)
find_library(DETOUR_LIBRARY Detour REQUIRED)
find_library(DETOUR_CROWD_LIBRARY DetourCrowd REQUIRED)

# The editor's come first, so that their memory is measured before the heap has grown.
add_executable(echelon-bench
    editor_bench.cpp frame_bench.cpp simulation_bench.cpp detour_bench.cpp battle_bench.cpp game_bench.cpp
    ../battle/large_battle.cpp counters.cpp lattice.cpp main.cpp)
target_include_directories(echelon-bench SYSTEM PRIVATE ${DETOUR_INCLUDE_DIR})
target_link_libraries(echelon-bench PRIVATE echelon_editor_rig echelon_game_fixtures benchmark::benchmark
                                            ${DETOUR_CROWD_LIBRARY} ${DETOUR_LIBRARY})
