echelon_library(echelon_test_support
    SOURCES designs.cpp scratch.cpp test_main.cpp
    LINKS echelon_io Qt6::Test Qt6::Widgets)
target_compile_definitions(echelon_test_support PRIVATE ECHELON_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
