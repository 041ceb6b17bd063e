towntour_library(towntour_tile_supervisor FOLDERS . PUBLIC towntour_osm)
