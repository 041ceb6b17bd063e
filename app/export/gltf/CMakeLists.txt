find_package(TinyGLTF CONFIG REQUIRED)

towntour_leaf(
    USES osm/base osm/geometry osm/model scene/light scene/mesh scene/meshers tour/camera
    PRIVATE TinyGLTF::TinyGLTF)
