towntour_tests(towntour_app_cli)

add_library(desktop_vulkan MODULE desktop_vulkan/main.cpp)
target_link_libraries(desktop_vulkan PRIVATE ${CMAKE_DL_LIBS})
add_dependencies(${test_target} towntour desktop_vulkan)
target_compile_definitions(${test_target} PRIVATE DESKTOP_VULKAN="$<TARGET_FILE:desktop_vulkan>")
