# For the find modules beside this file. Debian ships no CMake package for libwebp or libcsv, and
# libzip's insists on its command-line tools. The targets have the names that upstream gives them.
include_guard()
include(FindPackageHandleStandardArgs)

# Usage: import_library(TARGET HEADER NAME)
function(import_library target header name)
    find_path(${name}_INCLUDE_DIR ${header})
    find_library(${name}_LIBRARY NAMES ${name} lib${name})
    mark_as_advanced(${name}_INCLUDE_DIR ${name}_LIBRARY)
    if(${name}_INCLUDE_DIR AND ${name}_LIBRARY AND NOT TARGET ${target})
        add_library(${target} UNKNOWN IMPORTED GLOBAL)
        set_target_properties(${target} PROPERTIES IMPORTED_LOCATION ${${name}_LIBRARY}
                                                   INTERFACE_INCLUDE_DIRECTORIES ${${name}_INCLUDE_DIR})
    endif()
endfunction()
