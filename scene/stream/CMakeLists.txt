towntour_leaf(USES osm/base osm/model scene/mesh scene/meshers)
