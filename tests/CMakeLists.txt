qt_add_library(towntour_test_support STATIC)
towntour_sources(towntour_test_support support)
target_link_libraries(towntour_test_support PUBLIC Qt6::Test towntour_osm_download
    towntour_osm_elevation towntour_osm_generate_atlas towntour_osm_read towntour_tour_track Qt6::Gui
    PRIVATE PkgConfig::Exiv2)
target_compile_definitions(towntour_test_support PRIVATE
    TOWNTOUR_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")

qt_add_library(towntour_test_main OBJECT support/main.cpp)
target_link_libraries(towntour_test_main PUBLIC towntour_test_support)

towntour_add_folders()
