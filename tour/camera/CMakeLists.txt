towntour_leaf(USES osm/geometry osm/model tour/curves tour/obstacles)
