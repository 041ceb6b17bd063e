towntour_tests(towntour_cli)
add_dependencies(${test_target} towntour)
