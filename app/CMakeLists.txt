add_compile_options(${lightly_optimised})

add_subdirectory(cli)
add_subdirectory(editor)
