towntour_library(towntour_offscreen
    FOLDERS .
    PUBLIC towntour_stage towntour_pictureplugin
    PRIVATE Qt6::GuiPrivate)
