towntour_leaf(USES osm/model osm/rules)
