towntour_leaf(USES osm/geometry tour/curves tour/route tour/track)
