# From the bottom up. Nothing below text/ uses Qt.
add_subdirectory(model)
add_subdirectory(world)
add_subdirectory(doctrine)
add_subdirectory(control)
add_subdirectory(sim)
add_subdirectory(analysis)
add_subdirectory(text)
add_subdirectory(io)
