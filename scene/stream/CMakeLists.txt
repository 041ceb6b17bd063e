towntour_leaf(USES osm/base osm/model scene/materials scene/mesh scene/meshers)
