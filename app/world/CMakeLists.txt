towntour_leaf(
    USES app/ride app/shots osm/base osm/download osm/store osm/elevation osm/generate/atlas osm/generate/buildings osm/generate/survey osm/geometry osm/model
        osm/net osm/tiles scene/light scene/materials scene/mesh scene/meshers tour/route tour/timeline
        tour/track tour/traffic)
