set(driver bash ${CMAKE_CURRENT_SOURCE_DIR}/run.sh ${CMAKE_CURRENT_BINARY_DIR}/client)

add_test(NAME debug/install-client COMMAND ${driver})
set_tests_properties(debug/install-client PROPERTIES FIXTURES_SETUP debug_client SKIP_RETURN_CODE 77)

foreach(suite IN ITEMS session breakpoints stepping variables going_back window)
    add_test(NAME debug/${suite} COMMAND ${driver} $<TARGET_FILE:scurry> ${suite})
    set_tests_properties(debug/${suite} PROPERTIES FIXTURES_REQUIRED debug_client SKIP_RETURN_CODE 77)
endforeach()
