if(WIN32)
    set(windows_suites console)
    # Keeps the macros of Windows' headers from the other suites.
    set_source_files_properties(console_test.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                                COMPILE_DEFINITIONS ECHELON_CLI="$<TARGET_FILE:echelon-cli>")
endif()
echelon_tests(NAMES file_access finding_game icons ${windows_suites}
              LINKS echelon_game_fixtures echelon_style $<TARGET_NAME_IF_EXISTS:Qt6::Svg>)
add_dependencies(platform_tests echelon-cli)

set(ECHELON_NATIVE_CLI "" CACHE FILEPATH "In a cross build, this machine's echelon-cli, to compare results with")
if(ECHELON_NATIVE_CLI)
    add_test(NAME platform.same_results
             COMMAND ${CMAKE_COMMAND} -DNATIVE=${ECHELON_NATIVE_CLI} -DEMULATOR=${CMAKE_CROSSCOMPILING_EMULATOR}
                     -DCROSS=$<TARGET_FILE:echelon-cli> -DDATA=${PROJECT_SOURCE_DIR}/tests/data
                     -P ${CMAKE_CURRENT_SOURCE_DIR}/same_results.cmake)
endif()
