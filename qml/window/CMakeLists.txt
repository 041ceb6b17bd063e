qt_add_library(towntour_panels STATIC)
target_link_libraries(towntour_panels PUBLIC towntour_app_models towntour_pictureplugin)
file(GLOB parts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*.qml)
towntour_qml_module(towntour_panels TownTour.Window ${parts}
    DEPENDENCIES QtQuick TownTour.Models TownTour.Picture)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(towntour_panels icons BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons} PREFIX /)
