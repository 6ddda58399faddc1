cmake_minimum_required(VERSION 4.4)
project(kitchen LANGUAGES CXX)

find_package(scurry REQUIRED COMPONENTS lang)
add_executable(kitchen main.cpp)
target_link_libraries(kitchen PRIVATE scurry::lang)
