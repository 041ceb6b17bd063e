towntour_tests(towntour_offscreen)
add_dependencies(${test_target} towntour-tiles)
