find_package(TinyGLTF CONFIG REQUIRED)

towntour_leaf(
    USES osm/base osm/model scene/materials scene/mesh scene/meshers tour/camera
    PRIVATE TinyGLTF::TinyGLTF)
