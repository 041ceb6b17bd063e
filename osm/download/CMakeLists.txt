towntour_leaf(USES osm/base osm/geometry osm/net osm/rules PRIVATE Qt6::Positioning)
