towntour_leaf(USES osm/geometry)
