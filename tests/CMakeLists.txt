find_package(Qt6 REQUIRED COMPONENTS Test)

# Qt's own also name each test's folder, and then no two could share a precompiled header.
set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

add_subdirectory(support)
add_subdirectory(editor_rig)

# A folder's NAME_test.cpp files become one program, FOLDER_tests, and the ctest entries FOLDER.NAME.
function(echelon_tests)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" "" "NAMES;SOURCES;LINKS")
    get_filename_component(folder ${CMAKE_CURRENT_SOURCE_DIR} NAME)
    set(target ${folder}_tests)
    list(TRANSFORM arg_NAMES APPEND _test.cpp OUTPUT_VARIABLE suites)
    add_executable(${target} ${suites} ${arg_SOURCES})
    target_link_libraries(${target} PRIVATE echelon_test_main ${arg_LINKS})
    set_target_properties(${target} PROPERTIES AUTOMOC ON
                                               RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    target_precompile_headers(${target} REUSE_FROM echelon_test_main)
    foreach(name IN LISTS arg_NAMES)
        add_test(NAME ${folder}.${name} COMMAND ${target} ${name})
    endforeach()
endfunction()

add_subdirectory(analysis)
add_subdirectory(analysis_ui)
add_subdirectory(battle)
add_subdirectory(bench)
add_subdirectory(cli)
add_subdirectory(control)
add_subdirectory(game)
add_subdirectory(game_ui)
add_subdirectory(io)
add_subdirectory(model)
add_subdirectory(scenario_ui)
add_subdirectory(sim)
add_subdirectory(widgets)
add_subdirectory(world)
