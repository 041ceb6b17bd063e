qt_add_library(towntour_panels STATIC)
target_link_libraries(towntour_panels PUBLIC towntour_editorplugin)
file(GLOB parts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*.qml)
towntour_qml_module(towntour_panels TownTour.Window ${parts}
    DEPENDENCIES QtQuick TownTour.Controls TownTour.Editor TownTour.Models TownTour.Picture)
