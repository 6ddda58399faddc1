cmake_minimum_required(VERSION 3.22)
project(scurry VERSION 0.1.0 DESCRIPTION "A retro tile engine for games written in HamsterSpeak" LANGUAGES CXX)

option(SCURRY_TESTS "Build the tests and benchmarks" OFF)
option(SCURRY_STRICT "Treat compiler warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_package(fmt REQUIRED)
find_package(Threads REQUIRED)

# Gives a target the project's warnings and include root.
function(scurry_target target)
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
    target_compile_features(${target} PUBLIC cxx_std_20)
    target_link_libraries(${target} PUBLIC fmt::fmt)
    if(NOT MSVC)
        # Scripts can pass any int32 as a position or size, so sums wrap, as they do in HamsterSpeak.
        target_compile_options(${target} PRIVATE -fwrapv -Wall -Wextra -Wno-missing-field-initializers
                                                 $<$<BOOL:${SCURRY_STRICT}>:-Werror>)
        # g++ 12 gives this warning falsely for a struct with strings in it that is initialised with braces.
        target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
    endif()
endfunction()

# Makes the library scurry_NAME from every source file under the current folder.
# SEES lists the other parts that it may use; USES lists outside libraries, which stay out of its headers.
function(scurry_part name)
    cmake_parse_arguments(PARSE_ARGV 1 part "" "" "SEES;USES")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(scurry_${name} STATIC ${sources})
    scurry_target(scurry_${name})
    # Reading these takes most of the time that a file takes to compile.
    target_precompile_headers(scurry_${name} PRIVATE <algorithm> <array> <atomic> <chrono> <deque> <filesystem>
                              <functional> <map> <memory> <optional> <random> <set> <span> <string> <unordered_map>
                              <unordered_set> <variant> <vector> <fmt/format.h>)
    list(TRANSFORM part_SEES PREPEND scurry_)
    target_link_libraries(scurry_${name} PUBLIC ${part_SEES} PRIVATE ${part_USES})
endfunction()

foreach(part IN ITEMS lang/text lang/syntax lang/vm lang/compiler lang/native runtime/world runtime/content runtime/builtins
                      runtime/render runtime/game runtime/platform runtime/app)
    add_subdirectory(${part})
endforeach()

if(SCURRY_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
