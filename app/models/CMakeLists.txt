towntour_leaf(
    USES app/document app/export/film app/shots app/stage app/tileserver app/world osm/base osm/download
        osm/elevation osm/generate/buildings osm/generate/survey osm/model osm/rules scene/quick tour/camera
    PUBLIC Qt6::Positioning Qt6::Quick PRIVATE Qt6::GuiPrivate)
towntour_qml_module(${leaf} TownTour.Models
    IMPORTS TownTour.Document
    DEPENDENCIES QtQuick QtPositioning TownTour.Stage)
