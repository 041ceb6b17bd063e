towntour_leaf(USES osm/base PRIVATE GEOS::geos_c Boost::headers)
