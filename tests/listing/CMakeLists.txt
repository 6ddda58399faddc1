# The listing from Sidescrollers 101 can be played across the sample game's first level, to beyond its exit at x = 2980.
set(listing ${SCURRY_SHARED_DIR}/sidescroller/ss101.hss)
add_test(NAME listing-on-meadow
         COMMAND scurry run ${listing} --map ${PROJECT_SOURCE_DIR}/games/sidescroller/maps/meadow.tmx --headless --ticks 345
                 --input ${CMAKE_CURRENT_SOURCE_DIR}/meadow.input --watch "hero pixel x(me), hero pixel y(me)")
set_tests_properties(listing-on-meadow PROPERTIES PASS_REGULAR_EXPRESSION "344\t3080\t180\n" FAIL_REGULAR_EXPRESSION "error:")
if(NOT EXISTS ${listing})
    set_tests_properties(listing-on-meadow PROPERTIES DISABLED TRUE)
endif()
