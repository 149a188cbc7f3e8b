echelon_library(echelon_test_support
    SOURCES cli.cpp designs.cpp scratch.cpp
    LINKS echelon_text echelon_traces Qt6::Test Qt6::Widgets)
target_compile_definitions(echelon_test_support PRIVATE ECHELON_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                       ECHELON_CLI="$<TARGET_FILE:echelon-cli>")

# Tests build several times faster unoptimised and with Qt precompiled.
echelon_library(echelon_test_main
    SOURCES test_main.cpp
    LINKS echelon_test_support)
target_compile_options(echelon_test_main PUBLIC $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
# Unoptimised, a folder of tests has more sections than a plain Windows object file can hold.
target_compile_options(echelon_test_main PUBLIC $<$<BOOL:${MINGW}>:-Wa,-mbig-obj>)
target_precompile_headers(echelon_test_main PRIVATE <QtCore> <QApplication> <QMouseEvent> <QWidget> <QWindow> <random>)
