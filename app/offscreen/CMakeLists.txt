towntour_leaf(
    USES app/stage osm/base osm/tiles
    PUBLIC towntour_pictureplugin PRIVATE Qt6::GuiPrivate)
