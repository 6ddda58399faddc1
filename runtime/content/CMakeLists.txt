find_package(PkgConfig REQUIRED)
foreach(module IN ITEMS libcrypto libzip libzstd sndfile)
    pkg_check_modules(scurry_${module} REQUIRED IMPORTED_TARGET GLOBAL ${module})
endforeach()
find_package(nlohmann_json REQUIRED)
find_package(PNG REQUIRED)
find_package(pugixml REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(ZLIB REQUIRED)

scurry_part(content SEES text world
                    USES nlohmann_json::nlohmann_json PkgConfig::scurry_libcrypto PkgConfig::scurry_libzip
                         PkgConfig::scurry_libzstd PkgConfig::scurry_sndfile PNG::PNG pugixml::pugixml
                         Threads::Threads tomlplusplus::tomlplusplus ZLIB::ZLIB)

file(GLOB_RECURSE assets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/*)
list(FILTER assets EXCLUDE REGEX "/assets/editor/")
add_custom_command(OUTPUT embedded_assets.cpp DEPENDS embed.cmake ${assets} VERBATIM
                   COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/assets -DOUTPUT=embedded_assets.cpp
                           -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake)
target_sources(scurry_content PRIVATE embedded_assets.cpp)
scurry_keep_small(scurry_content EXCEPT tiled/tile_data.cpp tiled/markings.cpp tiled/map_reader.cpp)
set_source_files_properties(graphics/png.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
