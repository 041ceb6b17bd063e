towntour_leaf(
    USES osm/base osm/geometry osm/model osm/net osm/rules
    PRIVATE GDAL::GDAL Boost::headers ZLIB::ZLIB)
target_include_directories(${leaf} SYSTEM PRIVATE ${OSMIUM_INCLUDE_DIR})
