towntour_leaf(
    USES app/shots osm/base osm/generate/atlas osm/geometry osm/model osm/store
        tour/ride tour/route tour/timeline tour/track
    PUBLIC Qt6::Gui PRIVATE PkgConfig::Exiv2)
