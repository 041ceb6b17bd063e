towntour_leaf(
    USES app/shots osm/base osm/generate/atlas osm/geometry tour/ride tour/timeline tour/track
    PUBLIC Qt6::Gui PRIVATE PkgConfig::Exiv2)
