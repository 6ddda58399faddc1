find_package(nlohmann_json REQUIRED)
scurry_tests(reload scurry_app nlohmann_json::nlohmann_json)

foreach(scenario IN ITEMS gravity_and_map profile)
    add_test(NAME reload/${scenario}
             COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/commands.sh $<TARGET_FILE:scurry> ${scenario})
    set_tests_properties(reload/${scenario} PROPERTIES SKIP_RETURN_CODE 77)
endforeach()
