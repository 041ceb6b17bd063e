towntour_tests(towntour_tile_supervisor towntour_tile_service)

qt_add_executable(tile_server_holder main.cpp)
target_link_libraries(tile_server_holder PRIVATE towntour_tile_supervisor)
add_dependencies(${test_target} tile_server_holder towntour-tiles)
target_compile_definitions(${test_target} PRIVATE
    RENDERD_SCRIPT="${CMAKE_CURRENT_SOURCE_DIR}/renderd.sh")
