towntour_library(towntour_film FOLDERS . PUBLIC Qt6::Core Qt6::Gui)
