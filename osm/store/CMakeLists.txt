towntour_leaf(USES osm/base osm/geometry osm/model osm/read osm/rules PRIVATE ZLIB::ZLIB)
