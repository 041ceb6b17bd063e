pkg_check_modules(Mapnik REQUIRED IMPORTED_TARGET libmapnik)

towntour_leaf(
    USES app/tileserver osm/base osm/geometry osm/model osm/rules osm/store osm/tiles
    PRIVATE PkgConfig::Mapnik)
