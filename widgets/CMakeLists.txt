set(CMAKE_AUTOMOC ON)

# Qt's headers take most of the time to compile, so every panel shares one precompiled copy.
function(echelon_widget_library name)
    echelon_library(${name} ${ARGN})
    target_precompile_headers(${name} REUSE_FROM echelon_style)
endfunction()

add_subdirectory(style)
add_subdirectory(document)
add_subdirectory(escorts)
add_subdirectory(findings)
add_subdirectory(fleet)
add_subdirectory(game)
add_subdirectory(grid)
add_subdirectory(measures)
add_subdirectory(preview)
add_subdirectory(sharing)
add_subdirectory(tuning)
