towntour_leaf(USES osm/base osm/generate/props osm/generate/roads osm/geometry osm/rules)
