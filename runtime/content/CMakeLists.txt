find_package(PkgConfig REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET GLOBAL libzstd)
pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET GLOBAL sndfile)
find_package(nlohmann_json REQUIRED)
find_package(PNG REQUIRED)
find_package(pugixml REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(ZLIB REQUIRED)

scurry_part(content SEES text world
                    USES nlohmann_json::nlohmann_json PkgConfig::sndfile PkgConfig::zstd PNG::PNG pugixml::pugixml
                         tomlplusplus::tomlplusplus ZLIB::ZLIB)
