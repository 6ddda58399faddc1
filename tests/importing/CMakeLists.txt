find_package(Python3 REQUIRED COMPONENTS Interpreter)

add_test(NAME importing COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/tiny_games.py $<TARGET_FILE:scurry>)

function(scurry_import_test name option)
    add_test(NAME importing:${name} COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/real_games.py
                                            $<TARGET_FILE:scurry> ${name} ${option} "${${option}}")
    set_tests_properties(importing:${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 600)
endfunction()

scurry_import_test(test-games SCURRY_OHRRPGCE_DIR)
scurry_import_test(autotest SCURRY_OHRRPGCE_DIR)
scurry_import_test(baconthulhu SCURRY_BACONTHULHU_DIR)
scurry_import_test(wander SCURRY_WANDER_DIR)
