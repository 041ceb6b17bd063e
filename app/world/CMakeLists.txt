towntour_library(towntour_world FOLDERS . PUBLIC towntour_mesh towntour_tour)
