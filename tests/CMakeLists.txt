towntour_library(towntour_test_support FOLDERS support PUBLIC towntour_osm Qt6::Test)
target_compile_definitions(towntour_test_support PRIVATE
    TOWNTOUR_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")

qt_add_library(towntour_test_main OBJECT support/main.cpp)
target_link_libraries(towntour_test_main PUBLIC towntour_test_support)

towntour_add_folders()
