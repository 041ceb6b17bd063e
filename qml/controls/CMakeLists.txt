qt_add_library(towntour_controls STATIC)
target_link_libraries(towntour_controls PUBLIC towntour_app_models towntour_pictureplugin)
towntour_qml_module(towntour_controls TownTour.Controls DEPENDENCIES QtQuick TownTour.Models TownTour.Picture)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(towntour_controls icons BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons} PREFIX /)
