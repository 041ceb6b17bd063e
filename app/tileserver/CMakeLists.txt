towntour_library(towntour_tile_supervisor FOLDERS . PUBLIC towntour_osm Qt6::HttpServer)

pkg_check_modules(Mapnik REQUIRED IMPORTED_TARGET libmapnik)
towntour_library(towntour_tile_service FOLDERS server
    PUBLIC towntour_tile_supervisor
    PRIVATE PkgConfig::Mapnik)

qt_add_executable(towntour-tiles main.cpp)
target_link_libraries(towntour-tiles PRIVATE towntour_tile_service)
