towntour_leaf(
    USES osm/base osm/generate/buildings osm/generate/ground osm/generate/props osm/generate/roads
        osm/generate/survey osm/model)
