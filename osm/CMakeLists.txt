find_package(LibArchive REQUIRED)
find_package(ZLIB REQUIRED)
find_path(OSMIUM_INCLUDE_DIR osmium/version.hpp REQUIRED)

towntour_library(towntour_osm
    FOLDERS . base buildings download elevation gdal geometry land model navigation read roofs tiles
    PUBLIC Qt6::Core Qt6::Gui Qt6::Network
    PRIVATE Qt6::Concurrent Qt6::Positioning GDAL::GDAL GEOS::geos_c Boost::headers
        LibArchive::LibArchive ZLIB::ZLIB)
target_include_directories(towntour_osm SYSTEM PRIVATE ${OSMIUM_INCLUDE_DIR})
