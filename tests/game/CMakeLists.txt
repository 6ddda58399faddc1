find_package(ZLIB REQUIRED)
scurry_tests(game scurry_app ZLIB::ZLIB)
add_dependencies(game_tests scurry)
target_compile_definitions(game_tests PRIVATE SCURRY_PROGRAM="$<TARGET_FILE:scurry>")

add_test(NAME layers COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/layers.cmake)

# Passes if scurry, run in FOLDER with the remaining arguments, succeeds and prints exactly the file EXPECTED.
function(scurry_output_test name folder expected)
    add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -DFOLDER=${folder} -DEXPECTED=${expected}
                                  "-DCOMMAND=$<TARGET_FILE:scurry>;${ARGN}" -DACTUAL=${CMAKE_CURRENT_BINARY_DIR}/${name}.txt
                                  -P ${CMAKE_CURRENT_SOURCE_DIR}/output.cmake)
    set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION "Skipped:")
endfunction()

scurry_output_test(command-reference ${PROJECT_SOURCE_DIR} docs/commands.md builtins --markdown)

# The tutorial's own listing must move its hero exactly as it does in the OHRRPGCE.
scurry_output_test(course ${SCURRY_SHARED_DIR}/sidescroller course.expected
                   run course.hss --script course --headless --ticks 900 --input course.input
                   --watch "hero pixel x(me), hero pixel y(me), hero direction(me), hero frame(me)")
