scurry_tests(platform scurry_game scurry_platform PkgConfig::scurry_SDL2_mixer)

foreach(scenario IN ITEMS jump sidescroller scaling mouse typing focus errors release endless time_limit options no_display)
    add_test(NAME window/${scenario}
             COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/window.sh $<TARGET_FILE:scurry> ${scenario})
    set_tests_properties(window/${scenario} PROPERTIES SKIP_RETURN_CODE 77)
endforeach()

foreach(scenario IN ITEMS overlays console rewind reload recovery game_over captures many_colours released exported)
    add_test(NAME tools/${scenario} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/tools.sh $<TARGET_FILE:scurry> ${scenario})
    set_tests_properties(tools/${scenario} PROPERTIES SKIP_RETURN_CODE 77)
endforeach()

add_test(NAME window/software COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/window.sh $<TARGET_FILE:scurry> scaling)
set_tests_properties(window/software PROPERTIES SKIP_RETURN_CODE 77 ENVIRONMENT SDL_RENDER_DRIVER=software)
