towntour_leaf(
    USES app/ride app/tileserver app/world osm/base osm/geometry osm/tiles scene/light scene/mesh
        scene/meshers scene/quick scene/stream scene/tiles tour/obstacles tour/route tour/track
    PUBLIC Qt6::Quick)
towntour_qml_module(${leaf} TownTour.Stage DEPENDENCIES QtQuick QtQuick3D TownTour.Scene)
