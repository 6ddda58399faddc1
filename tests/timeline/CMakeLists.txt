scurry_tests(timeline scurry_app)

find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_test(NAME recordings COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/recordings.py $<TARGET_FILE:scurry>)
