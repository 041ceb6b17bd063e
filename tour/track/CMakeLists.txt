towntour_leaf(USES osm/base osm/geometry osm/model tour/curves)
