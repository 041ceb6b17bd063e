towntour_leaf(USES osm/base osm/generate/roofs osm/geometry osm/model osm/rules)
