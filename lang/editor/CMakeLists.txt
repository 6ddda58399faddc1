find_package(nlohmann_json REQUIRED)
scurry_part(editor SEES compiler USES nlohmann_json::nlohmann_json)
scurry_keep_small(scurry_editor)
