towntour_library(towntour_mesh
    FOLDERS buildings land light mesh
    PUBLIC towntour_osm
    PRIVATE Qt6::Concurrent)

towntour_add_folders()
