towntour_leaf(USES osm/geometry osm/model tour/camera tour/curves)
