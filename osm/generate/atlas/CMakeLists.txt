towntour_leaf(
    USES osm/base osm/elevation osm/generate/buildings osm/generate/gardens osm/generate/ground
        osm/generate/props osm/generate/roads osm/generate/survey osm/geometry osm/model osm/read
        osm/rules osm/store)
