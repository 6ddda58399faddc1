find_package(PkgConfig REQUIRED)
pkg_search_module(lua REQUIRED IMPORTED_TARGET lua5.4 lua-5.4 lua>=5.4)

add_executable(builtin_call_bench builtin_call_bench.cpp blend.cpp)
scurry_target(builtin_call_bench)
set_target_properties(builtin_call_bench PROPERTIES UNITY_BUILD OFF RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_link_libraries(builtin_call_bench PRIVATE scurry::lang PkgConfig::lua)

# Times nothing: it checks that every contender still gets the same checksum.
add_test(NAME builtin-call-bench COMMAND builtin_call_bench 10000)
