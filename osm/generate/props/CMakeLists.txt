towntour_leaf(USES osm/base osm/generate/roads osm/geometry osm/model osm/rules)
