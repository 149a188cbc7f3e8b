# From the bottom up. Nothing below text/ uses Qt.
add_subdirectory(model)
add_subdirectory(text)
add_subdirectory(io)
