towntour_library(towntour_scene_tiles FOLDERS . PUBLIC towntour_mesh Qt6::Quick3D)
