towntour_library(towntour_tour FOLDERS . camera route track PUBLIC towntour_osm PRIVATE Boost::headers)
