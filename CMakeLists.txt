cmake_minimum_required(VERSION 3.25)
project(Echelon VERSION 0.1.0 LANGUAGES CXX)

option(BUILD_TESTING "Build the tests" OFF)
option(ECHELON_BENCHMARKS "Build the benchmarks too" OFF)
option(ECHELON_BRIDGE_TESTS "Test the bridge mod too, which takes Java and Janino" OFF)
set(ECHELON_SANITIZERS "" CACHE STRING "The value of -fsanitize, such as address,undefined")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
# Svg is for SVG pictures alone.
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets LinguistTools OPTIONAL_COMPONENTS Svg)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(CLI11 2.1 REQUIRED)

include_directories(${PROJECT_SOURCE_DIR})
# QT_NO_KEYWORDS: a wing has "slots". QT_NO_CAST_FROM_ASCII: no visible text slips past tr().
add_compile_definitions(QT_NO_KEYWORDS QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII
                        QT_DISABLE_DEPRECATED_BEFORE=0x060400)
if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    # Designated initialisers leave fields to their defaults on purpose. Without fused
    # multiply-adds, Arm rounds as x86-64 does.
    add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wno-sign-conversion -Wshadow
                        -Wold-style-cast -Woverloaded-virtual -Wnon-virtual-dtor -Wimplicit-fallthrough
                        -Wno-missing-field-initializers -ffp-contract=off -fno-math-errno)
endif()

if(ECHELON_SANITIZERS)
    add_compile_options(-fsanitize=${ECHELON_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${ECHELON_SANITIZERS})
endif()

# For code that spends its time in Qt and other libraries. Full optimisation doubles its build time.
set(lightly_optimised $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O1>)

# One static library per folder. It links only the layers below it.
function(echelon_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINKS")
    add_library(${name} STATIC ${arg_SOURCES})
    target_link_libraries(${name} PUBLIC ${arg_LINKS})
endfunction()

add_subdirectory(core)
add_subdirectory(widgets)
add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(app)
add_subdirectory(packaging)

if(ECHELON_SANITIZERS)
    # Checked and unoptimised, the simulation is too slow to test. The rest builds faster as it is.
    foreach(layer model world pilots control sim analysis planning)
        target_compile_options(echelon_${layer} PRIVATE -O1)
    endforeach()
endif()

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
