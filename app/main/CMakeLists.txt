qt_add_executable(towntour main.cpp)
target_link_libraries(towntour PRIVATE towntour_cli towntour_offscreen towntour_window)
add_dependencies(towntour towntour-tiles)
