find_package(Python3 REQUIRED COMPONENTS Interpreter)

add_test(NAME limits COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/table.py $<TARGET_FILE:scurry>)
foreach(suite IN ITEMS promise disk forms)
    add_test(NAME limits:${suite} COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/${suite}.py
                                          $<TARGET_FILE:scurry>)
endforeach()
