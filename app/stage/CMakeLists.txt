towntour_leaf(
    USES app/tileserver app/world osm/base osm/geometry osm/tiles scene/light scene/mesh
        scene/meshers scene/quick scene/stream scene/tiles tour/obstacles tour/route
    PUBLIC Qt6::Quick)
towntour_qml_module(${leaf} TownTour.Stage DEPENDENCIES QtQuick QtQuick3D TownTour.Scene)
