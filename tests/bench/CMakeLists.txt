add_subdirectory(builtin_call)
add_subdirectory(engine)
add_subdirectory(history)

add_executable(compile_delay compile_delay.cpp)
scurry_target(compile_delay)
set_target_properties(compile_delay PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_link_libraries(compile_delay PRIVATE scurry_game scurry_native)

# Times nothing: it checks that every language still gets the same checksums.
find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_test(NAME kernels COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/bench.py $<TARGET_FILE:scurry> kernels held-out
                              worst-cases --rounds 2 --repeats 1)

# Two quick ones, which show that all the workloads still compile.
add_test(NAME workloads COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/bench.py $<TARGET_FILE:scurry> workloads
                                --workloads "conversation|dissolving" --repeats 1)
