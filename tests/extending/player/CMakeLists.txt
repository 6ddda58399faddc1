cmake_minimum_required(VERSION 4.4)
project(flood LANGUAGES CXX)

find_package(scurry REQUIRED COMPONENTS runtime)
add_executable(flood main.cpp commands.cpp)
target_link_libraries(flood PRIVATE scurry::runtime)
