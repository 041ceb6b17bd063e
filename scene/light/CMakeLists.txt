towntour_leaf(USES osm/base osm/geometry scene/mesh scene/meshers)
