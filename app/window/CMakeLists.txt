towntour_leaf(
    USES app/document app/models app/world osm/base
    PUBLIC towntour_app_documentplugin towntour_app_modelsplugin towntour_pictureplugin
        towntour_panelsplugin
    PRIVATE Qt6::QuickControls2)
