towntour_library(towntour_film FOLDERS . PUBLIC towntour_osm)
