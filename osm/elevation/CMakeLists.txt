towntour_leaf(USES osm/base osm/geometry osm/model osm/net osm/rules osm/tiles PRIVATE GDAL::GDAL)
