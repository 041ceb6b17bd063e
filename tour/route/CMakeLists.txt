towntour_leaf(
    USES osm/base osm/geometry osm/model tour/camera tour/curves tour/network tour/obstacles)
