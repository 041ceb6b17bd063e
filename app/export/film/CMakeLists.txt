towntour_leaf(USES osm/base)
