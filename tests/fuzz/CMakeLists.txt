echelon_library(echelon_fuzz_readers SOURCES entry_point.cpp readers.cpp LINKS echelon_planning echelon_saves echelon_traces)

if(ECHELON_SANITIZERS MATCHES fuzzer)
    # libFuzzer brings main().
    add_executable(echelon-fuzz $<TARGET_OBJECTS:echelon_fuzz_readers>)
    target_link_libraries(echelon-fuzz PRIVATE echelon_planning echelon_saves echelon_traces)
    target_link_options(echelon-fuzz PRIVATE -fsanitize=fuzzer)
endif()

echelon_tests(CORE NAMES seeds LINKS echelon_fuzz_readers)
