add_subdirectory(base)
add_subdirectory(model)

# Flying and judging, with no Qt.
foreach(layer world pilots control sim analysis planning)
    add_subdirectory(${layer})
    # GCC reloads a Vec2 as one value just after storing its halves singly. The stalls that follow cost the
    # simulation a quarter of its speed.
    target_compile_options(echelon_${layer} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
endforeach()

add_compile_options(${lightly_optimised})

# Files and the game.
add_subdirectory(io)
add_subdirectory(catalog)
add_subdirectory(saves)
add_subdirectory(bridge)

add_subdirectory(traces)
add_subdirectory(text)
