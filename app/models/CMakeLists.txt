towntour_library(towntour_models
    FOLDERS . core
    PUBLIC towntour_stage Qt6::Positioning Qt6::Quick
    PRIVATE towntour_film Qt6::GuiPrivate)
target_include_directories(towntour_models PRIVATE core)
towntour_qml_module(towntour_models TownTour.Models
    DEPENDENCIES QtQuick QtPositioning TownTour.Stage)
