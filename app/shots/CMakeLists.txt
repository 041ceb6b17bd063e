towntour_leaf(USES osm/base osm/geometry scene/light tour/camera tour/route tour/timeline)
