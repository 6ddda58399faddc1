find_package(benchmark REQUIRED)

add_executable(engine_bench engine_bench.cpp)
scurry_target(engine_bench)
set_target_properties(engine_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_compile_definitions(engine_bench PRIVATE SCURRY_BENCH_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(engine_bench PRIVATE scurry_game scurry_render benchmark::benchmark)

# Times nothing: it checks that each scene still does what it is meant to.
add_test(NAME engine-bench COMMAND engine_bench --benchmark_min_time=0)
set_tests_properties(engine-bench PROPERTIES FAIL_REGULAR_EXPRESSION "ERROR OCCURRED")
