towntour_library(towntour_tour FOLDERS . camera route PUBLIC towntour_osm PRIVATE Boost::headers)
