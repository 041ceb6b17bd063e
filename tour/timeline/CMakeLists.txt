towntour_leaf(USES osm/base tour/camera tour/curves tour/route)
