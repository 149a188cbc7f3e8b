# Programs for the tests to kill.
add_executable(endless_writer endless_writer.cpp)
target_link_libraries(endless_writer PRIVATE echelon_bridge)
add_executable(idle_editor idle_editor.cpp)
target_link_libraries(idle_editor PRIVATE echelon_editor_rig)
set_target_properties(endless_writer idle_editor PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

echelon_tests(
    NAMES disk_changes examples formats launch recovery typed_files writes
    SOURCES hands.cpp
    LINKS echelon_editor_rig)
target_compile_definitions(safety_tests PRIVATE ECHELON_EDITOR="$<TARGET_FILE:echelon>"
                                                ECHELON_ENDLESS_WRITER="$<TARGET_FILE:endless_writer>"
                                                ECHELON_IDLE_EDITOR="$<TARGET_FILE:idle_editor>")
add_dependencies(safety_tests echelon endless_writer idle_editor)
