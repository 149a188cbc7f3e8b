find_package(benchmark REQUIRED)

add_executable(echelon-bench editor_bench.cpp main.cpp simulation_bench.cpp)
target_link_libraries(echelon-bench PRIVATE echelon_editor_rig benchmark::benchmark)
