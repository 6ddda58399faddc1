find_package(nlohmann_json REQUIRED)
find_package(ZLIB REQUIRED)
scurry_part(game SEES builtins compiler content USES nlohmann_json::nlohmann_json ZLIB::ZLIB)
