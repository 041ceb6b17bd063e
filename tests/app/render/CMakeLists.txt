towntour_tests(towntour_app_offscreen)
add_dependencies(${test_target} towntour-tiles)
