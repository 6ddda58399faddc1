find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_test(NAME doc-examples COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/examples.py $<TARGET_FILE:scurry>)
