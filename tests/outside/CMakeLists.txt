set(SCURRY_OHRRPGCE_DIR "" CACHE PATH "A checkout of ohrrpgce/ohrrpgce, without which some tests skip")
set(SCURRY_BACONTHULHU_DIR "" CACHE PATH "A checkout of bob-the-hamster/baconthulhu, likewise")
set(SCURRY_WANDER_DIR "" CACHE PATH "A checkout of bob-the-hamster/wander, likewise")
find_package(Python3 REQUIRED COMPONENTS Interpreter)

function(scurry_outside_test name option)
    add_test(NAME outside:${name} COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/scripts.py
                                          $<TARGET_FILE:scurry> ${name} ${option} "${${option}}")
    set_tests_properties(outside:${name} PROPERTIES SKIP_RETURN_CODE 77)
endfunction()

scurry_outside_test(interpreter-tests SCURRY_OHRRPGCE_DIR)
scurry_outside_test(parser-tests SCURRY_OHRRPGCE_DIR)
scurry_outside_test(vikings SCURRY_OHRRPGCE_DIR)
scurry_outside_test(baconthulhu SCURRY_BACONTHULHU_DIR)
scurry_outside_test(wander SCURRY_WANDER_DIR)
