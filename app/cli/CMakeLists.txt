add_executable(echelon-cli
    catalog_command.cpp command.cpp console.cpp cover_command.cpp design_input.cpp export_command.cpp import_command.cpp
    main.cpp measure_command.cpp orders_command.cpp parser.cpp render_command.cpp results.cpp run_choice.cpp
    adopt_command.cpp share_command.cpp
    enemy_choice.cpp trial_command.cpp simulate_command.cpp suggest_command.cpp tune_command.cpp validate_command.cpp)
target_link_libraries(echelon-cli PRIVATE echelon_bridge echelon_text echelon_traces CLI11::CLI11)
# Only the parser includes CLI11, which is slow to compile.
set_source_files_properties(parser.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_definitions(echelon-cli PRIVATE ECHELON_VERSION="${PROJECT_VERSION}")

# It must lie beside echelon-cli, whose render command starts it.
add_executable(echelon-render render_main.cpp)
target_link_libraries(echelon-render PRIVATE echelon_catalog echelon_sharing)
add_dependencies(echelon-cli echelon-render)
if(TARGET Qt6::Svg)
    target_compile_definitions(echelon-cli PRIVATE QT_SVG_LIB)
endif()
# The macros of windows.h must not reach the other files.
set_source_files_properties(console.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION "${WIN32}")
