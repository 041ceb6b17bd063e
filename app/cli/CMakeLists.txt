towntour_library(towntour_cli
    FOLDERS .
    PUBLIC towntour_world
    PRIVATE towntour_offscreen towntour_film towntour_model_export)
