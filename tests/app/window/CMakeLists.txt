towntour_tests(towntour_app_window)
add_dependencies(${test_target} towntour)
target_compile_definitions(${test_target} PRIVATE TOWNTOUR_CATALOGS="${PROJECT_BINARY_DIR}/app/main")

# Two windows on one display would take the keyboard from each other.
get_directory_property(tests TESTS)
set_tests_properties(${tests} PROPERTIES RESOURCE_LOCK display)
