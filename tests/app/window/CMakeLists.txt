towntour_tests(towntour_window)
add_dependencies(${test_target} towntour)
