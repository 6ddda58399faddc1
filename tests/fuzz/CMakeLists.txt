option(SCURRY_FUZZ "Link the program `fuzzer`, which needs clang and the flags of the preset `fuzz`" OFF)
find_package(nlohmann_json REQUIRED)
find_package(Python3 REQUIRED COMPONENTS Interpreter)
find_package(ZLIB REQUIRED)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

file(GLOB sources CONFIGURE_DEPENDS targets/*.cpp)
add_library(fuzz_targets STATIC ${sources})
target_compile_definitions(fuzz_targets PRIVATE SCURRY_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(fuzz_targets PUBLIC scurry_app PRIVATE nlohmann_json::nlohmann_json ZLIB::ZLIB)

# Every build compiles this, though only one with libFuzzer can link it.
add_library(fuzz_hooks OBJECT libfuzzer/fuzzer.cpp libfuzzer/mutations.cpp)
add_executable(fuzz_replay replay.cpp)
add_executable(random_commands random_commands.cpp)
scurry_target(fuzz_targets)
foreach(target IN ITEMS fuzz_hooks fuzz_replay random_commands)
    scurry_target(${target})
    target_link_libraries(${target} PUBLIC fuzz_targets)
endforeach()

if(SCURRY_FUZZ)
    add_executable(fuzzer)
    target_link_libraries(fuzzer PRIVATE fuzz_hooks -fsanitize=fuzzer)
    add_dependencies(fuzzer scurry)
endif()

add_test(NAME random-commands COMMAND random_commands)
set_tests_properties(random-commands PROPERTIES LABELS quick TIMEOUT 1200)

foreach(target IN ITEMS scripts tiled files rpg saves recordings messages commands)
    add_test(NAME fuzz/${target} COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/fuzz.py ${target} --replay
                                         --build ${PROJECT_BINARY_DIR})
    set_tests_properties(fuzz/${target} PROPERTIES LABELS quick)
endforeach()

# What the tests with the label `quick` run.
add_custom_target(quick)
add_dependencies(quick scurry fuzz_replay random_commands)
