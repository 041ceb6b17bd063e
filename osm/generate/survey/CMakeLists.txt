towntour_leaf(USES osm/generate/roads osm/model osm/rules osm/store)
