towntour_library(towntour_window
    FOLDERS .
    PUBLIC towntour_models towntour_modelsplugin towntour_pictureplugin towntour_panelsplugin
    PRIVATE Qt6::QuickControls2)
