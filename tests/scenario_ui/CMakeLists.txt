echelon_tests(NAMES editing watching SOURCES hands.cpp LINKS echelon_editor_rig)

find_package(benchmark REQUIRED)

add_executable(echelon-frame-bench frame_bench.cpp ../battle/large_battle.cpp ../bench/main.cpp)
target_link_libraries(echelon-frame-bench PRIVATE echelon_editor_rig benchmark::benchmark)
