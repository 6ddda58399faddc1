scurry_tests(native scurry_game scurry_native)
