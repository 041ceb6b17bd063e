towntour_leaf(USES osm/base osm/geometry osm/net osm/tiles PUBLIC Qt6::HttpServer)
