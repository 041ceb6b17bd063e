towntour_leaf(USES osm/model osm/tiles scene/mesh PUBLIC Qt6::Quick3D)
