find_package(Qt6 REQUIRED COMPONENTS Test)

# Qt's own also name each test's folder, and then no two could share a precompiled header.
set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

add_subdirectory(support)
add_subdirectory(editor_rig)

# A test that indexes past a container's end stops there, in every preset. It does not change the ABI.
target_compile_definitions(echelon_test_main PUBLIC _GLIBCXX_ASSERTIONS)

# The tests that open no window. They carry the label "core".
add_custom_target(core_tests)

# A folder's NAME_test.cpp files become one program, FOLDER_tests, and the ctest entries FOLDER.NAME.
function(echelon_tests)
    cmake_parse_arguments(PARSE_ARGV 0 arg "CORE" "" "NAMES;SOURCES;LINKS")
    get_filename_component(folder ${CMAKE_CURRENT_SOURCE_DIR} NAME)
    set(target ${folder}_tests)
    list(TRANSFORM arg_NAMES APPEND _test.cpp OUTPUT_VARIABLE suites)
    add_executable(${target} ${suites} ${arg_SOURCES})
    target_link_libraries(${target} PRIVATE echelon_test_main ${arg_LINKS})
    # As one file, a folder's suites build in a third of the time.
    set_target_properties(${target} PROPERTIES AUTOMOC ON UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0
                                               RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    target_precompile_headers(${target} REUSE_FROM echelon_test_main)
    foreach(name IN LISTS arg_NAMES)
        add_test(NAME ${folder}.${name} COMMAND ${target} ${name})
    endforeach()
    if(arg_CORE)
        add_dependencies(core_tests ${target})
        list(TRANSFORM arg_NAMES PREPEND ${folder}.)
        set_tests_properties(${arg_NAMES} PROPERTIES LABELS core)
    endif()
endfunction()

add_subdirectory(analysis)
add_subdirectory(analysis_ui)
add_subdirectory(battle)
add_subdirectory(cli)
add_subdirectory(commands)
add_subdirectory(control)
add_subdirectory(fleet_ui)
add_subdirectory(fuzz)
add_subdirectory(game)
add_subdirectory(game_ui)
add_subdirectory(install)
add_subdirectory(io)
add_subdirectory(languages)
add_subdirectory(layers)
add_subdirectory(manners)
add_subdirectory(model)
add_subdirectory(planning)
add_subdirectory(platform)
add_subdirectory(playing)
add_subdirectory(safety)
add_subdirectory(scenario_ui)
add_subdirectory(sharing)
add_subdirectory(sim)
add_subdirectory(stress)
add_subdirectory(widgets)
add_subdirectory(world)

if(ECHELON_BRIDGE_TESTS)
    add_subdirectory(bridge_mod)
endif()
if(ECHELON_BENCHMARKS)
    add_subdirectory(bench)
endif()
