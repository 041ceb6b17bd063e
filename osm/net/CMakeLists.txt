towntour_leaf(USES osm/base PUBLIC Qt6::Network PRIVATE GDAL::GDAL)
