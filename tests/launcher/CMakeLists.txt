# Starts and leaves every bundled game from the launcher. The last line is the tick, and the launcher's count of them.
add_test(NAME launcher-tour
         COMMAND scurry run launcher --headless --ticks 3000 --input ${CMAKE_CURRENT_SOURCE_DIR}/tour.txt
                 --saves ${CMAKE_CURRENT_BINARY_DIR}/saves --watch "games played")
set_tests_properties(launcher-tour PROPERTIES PASS_REGULAR_EXPRESSION "\n18[0-9][0-9]\t6\n$" FAIL_REGULAR_EXPRESSION "error")
