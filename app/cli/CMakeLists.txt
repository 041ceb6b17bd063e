towntour_leaf(
    USES app/export/film app/export/gltf app/offscreen app/world osm/base osm/download osm/elevation
        osm/tiles tour/track)
