find_package(Catch2 REQUIRED)

cmake_path(GET PROJECT_SOURCE_DIR PARENT_PATH parent)
set(SCURRY_SHARED_DIR ${parent}/shared CACHE PATH "Reference material from the OHRRPGCE, without which some tests skip")

add_library(scurry_test_main STATIC support/main.cpp)
scurry_target(scurry_test_main)
target_link_libraries(scurry_test_main PUBLIC Catch2::Catch2)
target_compile_definitions(scurry_test_main PUBLIC SCURRY_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# Makes the Catch2 program NAME_tests from the source files in the current folder, linked to the given targets.
function(scurry_tests name)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
    add_executable(${name}_tests ${sources})
    scurry_target(${name}_tests)
    set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    target_link_libraries(${name}_tests PRIVATE scurry_test_main ${ARGN})
    add_test(NAME ${name} COMMAND ${name}_tests)
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
    cmake_path(GET suite PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()

# Every test game, bundled game and template that has tests.
file(GLOB test_folders CONFIGURE_DEPENDS games/*/tests ${PROJECT_SOURCE_DIR}/games/*/tests
     ${PROJECT_SOURCE_DIR}/assets/templates/*/tests)
foreach(folder IN LISTS test_folders)
    cmake_path(GET folder PARENT_PATH game)
    cmake_path(RELATIVE_PATH game BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
    foreach(tier IN ITEMS interpret compile-all)
        # Under the sanitizers, the tests of limits come near the default time for a tick.
        add_test(NAME ${game}:${tier} COMMAND scurry test ${game} --${tier} --time-limit 120
                 WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
        if(game MATCHES "^tests/")
            set_tests_properties(${game}:${tier} PROPERTIES LABELS quick)
        endif()
    endforeach()
endforeach()
