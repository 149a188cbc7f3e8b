set(CMAKE_AUTOMOC ON)
add_compile_options(${lightly_optimised})

# Qt's headers take most of the time to compile, so every panel shares one precompiled copy.
function(echelon_widget_library name)
    echelon_library(${name} ${ARGN})
    target_precompile_headers(${name} REUSE_FROM echelon_style)
endfunction()

# Each folder is a library, and echelon_widgets is all of them: a new panel needs no line here.
add_library(echelon_widgets INTERFACE)
file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
list(TRANSFORM folders REPLACE "/CMakeLists.txt$" "")
list(PREPEND folders ${CMAKE_CURRENT_SOURCE_DIR}/style) # It has the precompiled header.
list(REMOVE_DUPLICATES folders)
foreach(folder IN LISTS folders)
    add_subdirectory(${folder})
    get_directory_property(libraries DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
    target_link_libraries(echelon_widgets INTERFACE ${libraries})
endforeach()
