set(SCURRY_TILED_EXAMPLES /usr/share/doc/tiled/examples CACHE PATH "Tiled's example maps, without which a test skips")
find_program(SCURRY_TILED tiled)
find_program(SCURRY_TMXRASTERIZER tmxrasterizer)

scurry_tests(maps scurry_content scurry_render)
target_compile_definitions(maps_tests PRIVATE SCURRY_TILED_EXAMPLES="${SCURRY_TILED_EXAMPLES}"
                                              SCURRY_TILED="${SCURRY_TILED}"
                                              SCURRY_TMXRASTERIZER="${SCURRY_TMXRASTERIZER}")
