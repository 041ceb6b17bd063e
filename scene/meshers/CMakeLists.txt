find_package(meshoptimizer CONFIG REQUIRED)

towntour_leaf(
    USES osm/base osm/geometry osm/model scene/materials scene/mesh
    PRIVATE meshoptimizer::meshoptimizer)
