towntour_library(towntour_stage
    FOLDERS .
    PUBLIC towntour_world towntour_scene towntour_tile_supervisor Qt6::Quick Qt6::Concurrent)
towntour_qml_module(towntour_stage TownTour.Stage DEPENDENCIES QtQuick QtQuick3D TownTour.Scene)
