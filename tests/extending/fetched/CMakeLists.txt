# Builds Scurry from its repository as a part of this project: cmake -DSCURRY_URL=... -DSCURRY_COMMIT=...
cmake_minimum_required(VERSION 4.4)
project(fetched LANGUAGES CXX)

include(FetchContent)
FetchContent_Declare(scurry GIT_REPOSITORY ${SCURRY_URL} GIT_TAG ${SCURRY_COMMIT})
FetchContent_MakeAvailable(scurry)

add_executable(kitchen ../embedded/main.cpp)
target_link_libraries(kitchen PRIVATE scurry::lang)

if(TARGET scurry::runtime)
    add_executable(flood ../player/main.cpp ../player/commands.cpp)
    target_link_libraries(flood PRIVATE scurry::runtime)
endif()
