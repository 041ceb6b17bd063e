qt_add_library(towntour_editor STATIC)
target_link_libraries(towntour_editor PUBLIC towntour_controlsplugin)
towntour_qml_module(towntour_editor TownTour.Editor
    DEPENDENCIES QtQuick TownTour.Controls TownTour.Models TownTour.Picture)
