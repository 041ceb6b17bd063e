find_package(BZip2 REQUIRED)
find_package(ZLIB REQUIRED)
find_path(OSMIUM_INCLUDE_DIR osmium/version.hpp REQUIRED)

towntour_library(towntour_osm
    FOLDERS . base buildings download elevation geometry land model navigation read roofs tiles
    PUBLIC Qt6::Core Qt6::Gui Qt6::Network
    PRIVATE Qt6::Concurrent Qt6::Positioning GDAL::GDAL GEOS::geos_c Boost::headers BZip2::BZip2
        ZLIB::ZLIB)
target_include_directories(towntour_osm SYSTEM PRIVATE ${OSMIUM_INCLUDE_DIR})
