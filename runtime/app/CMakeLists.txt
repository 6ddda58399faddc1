find_package(CLI11 REQUIRED)
find_package(GIF REQUIRED)
find_package(pugixml REQUIRED)
find_package(nlohmann_json REQUIRED)
scurry_part(app SEES editor game native platform USES CLI11::CLI11 GIF::GIF nlohmann_json::nlohmann_json pugixml::pugixml)
scurry_keep_small(scurry_app)
# An exported game or a package goes to computers whose C++ library is older than the compiler.
target_link_options(scurry_app INTERFACE $<$<CONFIG:Release>:-static-libstdc++>)
set_source_files_properties(command_line.cpp PROPERTIES COMPILE_DEFINITIONS SCURRY_VERSION="${PROJECT_VERSION}")
set_source_files_properties(game_folders.cpp PROPERTIES COMPILE_DEFINITIONS
    "SCURRY_GAMES=\"${PROJECT_SOURCE_DIR}/games\";SCURRY_INSTALLED_GAMES=\"${CMAKE_INSTALL_FULL_DATADIR}/scurry/games\"")

include(shipping/notices.cmake)
target_sources(scurry_app PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/notices.cpp)

add_executable(scurry main.cpp)
scurry_target(scurry)
target_link_libraries(scurry PRIVATE scurry_app)
# The loader reads every relocation at the start, and packed they take a hundredth of the memory.
target_link_options(scurry PRIVATE LINKER:-z,pack-relative-relocs)
