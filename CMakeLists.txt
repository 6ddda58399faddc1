cmake_minimum_required(VERSION 4.4)
project(scurry VERSION 0.1.0 DESCRIPTION "A retro tile engine for games written in HamsterSpeak" LANGUAGES CXX)

if(NOT (CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 16) AND
   NOT (CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 22))
    message(FATAL_ERROR "Scurry needs GCC 16 or Clang 22, or a later one, but ${CMAKE_CXX_COMPILER} is "
                        "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}. Set CXX to another, and use a new build folder.")
endif()

option(SCURRY_TESTS "Build the tests and benchmarks" OFF)
option(SCURRY_STRICT "Treat compiler warnings as errors" OFF)
option(SCURRY_INSTALL "Have `cmake --install` install Scurry" ${PROJECT_IS_TOP_LEVEL})

# A project that includes Scurry on a computer without SDL still gets scurry::lang.
find_package(PkgConfig QUIET)
if(PkgConfig_FOUND)
    pkg_check_modules(scurry_sdl2 QUIET sdl2)
endif()
set(runtime_by_default OFF)
if(PROJECT_IS_TOP_LEVEL OR scurry_sdl2_FOUND)
    set(runtime_by_default ON)
endif()
option(SCURRY_RUNTIME "Build the engine as well as the language" ${runtime_by_default})

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(GNUInstallDirs)
find_package(fmt REQUIRED)
find_package(Threads REQUIRED)

# Reading headers takes most of the time that a file takes to compile, so each folder is compiled as one. A file with
# options of its own stays apart.
function(scurry_join_folders target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME name)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${name})
    endforeach()
endfunction()

# Gives a target the project's warnings and include root.
function(scurry_target target)
    scurry_join_folders(${target})
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
    target_compile_features(${target} PUBLIC cxx_std_23)
    target_link_libraries(${target} PUBLIC fmt::fmt)
    # Scripts can pass any int32 as a position or size, so sums wrap, as they do in HamsterSpeak.
    target_compile_options(${target} PRIVATE -fwrapv -Wall -Wextra -Wno-missing-field-initializers)
    # GCC gives this warning falsely for a struct with strings in it that is initialised with braces.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${SCURRY_STRICT})
endfunction()

# Makes the library scurry_NAME from every source file under the current folder.
# SEES lists the other parts that it may use; USES lists outside libraries, which stay out of its headers.
function(scurry_part name)
    cmake_parse_arguments(PARSE_ARGV 1 part "" "" "SEES;USES")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(scurry_${name} STATIC ${sources})
    scurry_target(scurry_${name})
    list(TRANSFORM part_SEES PREPEND scurry_)
    # Those who link to an installed Scurry do not need the libraries that are only headers.
    list(TRANSFORM part_USES REPLACE "^(CLI11|nlohmann_json|taocpp)::.*" "$<BUILD_INTERFACE:\\0>")
    target_link_libraries(scurry_${name} PUBLIC ${part_SEES} PRIVATE ${part_USES})
endfunction()

# For a part that is not run on each tick, whose code would otherwise count for much of a game's memory.
# EXCEPT lists its files that have hot loops.
function(scurry_keep_small target)
    cmake_parse_arguments(PARSE_ARGV 1 small "" "" EXCEPT)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-Os>)
    foreach(file IN LISTS small_EXCEPT)
        set_source_files_properties(${file} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)
    endforeach()
endfunction()

# Builds the parts in the folders NAME_parts, and gathers them as scurry::NAME, whose header is <scurry/NAME.hpp>.
function(scurry_library name)
    add_library(scurry_${name} INTERFACE)
    add_library(scurry::${name} ALIAS scurry_${name})
    set_target_properties(scurry_${name} PROPERTIES EXPORT_NAME ${name})
    target_include_directories(scurry_${name} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/${name}/include>
                               $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
                               $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/scurry/detail>)
    # A project that includes Scurry builds only what it links to.
    if(NOT PROJECT_IS_TOP_LEVEL AND NOT SCURRY_INSTALL)
        set(on_demand EXCLUDE_FROM_ALL)
    endif()
    foreach(folder IN LISTS ${name}_parts)
        add_subdirectory(${folder} ${on_demand})
        cmake_path(GET folder FILENAME part)
        target_link_libraries(scurry_${name} INTERFACE scurry_${part})
    endforeach()
    set(libraries ${libraries} ${name} PARENT_SCOPE)
endfunction()

set(libraries "")
set(lang_parts lang/text lang/syntax lang/vm lang/compiler lang/native)
# The language server goes with the command that runs it, so that embedding the language needs no JSON library.
set(runtime_parts lang/editor runtime/world runtime/content runtime/builtins runtime/render runtime/game
                  runtime/platform runtime/app)
scurry_library(lang)
if(SCURRY_RUNTIME)
    scurry_library(runtime)
    target_link_libraries(scurry_runtime INTERFACE scurry_lang)
endif()

if(SCURRY_INSTALL)
    include(runtime/app/package/package.cmake)
endif()

if(SCURRY_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
