towntour_library(towntour_scene
    FOLDERS .
    PUBLIC towntour_mesh towntour_scene_tiles Qt6::Quick3D)
towntour_qml_module(towntour_scene TownTour.Scene DEPENDENCIES QtQuick QtQuick3D)

include(${PROJECT_SOURCE_DIR}/cmake/Shaders.cmake)
towntour_shaders(towntour_scene ${PROJECT_SOURCE_DIR}/scene/shaders)
