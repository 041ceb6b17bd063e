towntour_leaf(
    USES app/tileserver app/world osm/base osm/geometry osm/tiles scene/mesh scene/meshers
        scene/quick scene/tiles tour/obstacles
    PUBLIC Qt6::Quick Qt6::Concurrent)
towntour_qml_module(${leaf} TownTour.Stage DEPENDENCIES QtQuick QtQuick3D TownTour.Scene)
