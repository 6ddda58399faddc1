# Builds this game's own player, which is `scurry` with the commands of native/main.cpp added.
cmake_minimum_required(VERSION 4.4)
project(player LANGUAGES CXX)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
endif()

# If Scurry is somewhere else, configure with -DCMAKE_PREFIX_PATH=FOLDER.
find_package(scurry REQUIRED COMPONENTS runtime HINTS @PACKAGE_FOLDER@)

add_executable(player native/main.cpp)
target_link_libraries(player PRIVATE scurry::runtime)

enable_testing()
add_test(NAME game COMMAND player test ${PROJECT_SOURCE_DIR})
add_test(NAME commands COMMAND player test ${PROJECT_SOURCE_DIR}/native/test.hss)
