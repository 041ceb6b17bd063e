towntour_tests(towntour_app_tileserver towntour_app_tileserver_server)

qt_add_executable(tile_server_holder main.cpp)
target_link_libraries(tile_server_holder PRIVATE towntour_app_tileserver)
add_dependencies(${test_target} tile_server_holder towntour-tiles)
target_compile_definitions(${test_target} PRIVATE
    RENDERD_SCRIPT="${CMAKE_CURRENT_SOURCE_DIR}/renderd.sh")
