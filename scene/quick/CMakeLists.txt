towntour_leaf(
    USES osm/base scene/light scene/materials scene/mesh scene/meshers scene/stream
    PUBLIC Qt6::Quick3D)
towntour_qml_module(${leaf} TownTour.Scene DEPENDENCIES QtQuick QtQuick3D)

include(${PROJECT_SOURCE_DIR}/cmake/Shaders.cmake)
towntour_shaders(${leaf} ${PROJECT_SOURCE_DIR}/scene/shaders)
