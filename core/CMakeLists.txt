# From the bottom up. Nothing below text/ uses Qt.
add_subdirectory(model)
add_subdirectory(world)
add_subdirectory(doctrine)
add_subdirectory(control)
add_subdirectory(sim)
add_subdirectory(analysis)
# GCC reloads a Vec2 as one value just after storing its halves singly. The stalls that follow cost the
# simulation a quarter of its speed.
foreach(layer world doctrine control sim analysis)
    target_compile_options(echelon_${layer} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
endforeach()

add_subdirectory(text)
add_subdirectory(io)
add_subdirectory(game)
