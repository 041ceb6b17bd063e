towntour_leaf(USES osm/geometry osm/model)
