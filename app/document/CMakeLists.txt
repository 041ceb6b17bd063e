towntour_leaf(USES app/stage app/world osm/base osm/net osm/store tour/camera tour/track PUBLIC Qt6::Quick)
towntour_qml_module(${leaf} TownTour.Document DEPENDENCIES QtQuick)
