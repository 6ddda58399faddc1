add_subdirectory(engine)

find_package(Python3 REQUIRED COMPONENTS Interpreter)

# Times nothing: it checks that every language still gets the same checksums.
add_test(NAME kernels COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/bench.py $<TARGET_FILE:scurry> --rounds 2 --repeats 1)
