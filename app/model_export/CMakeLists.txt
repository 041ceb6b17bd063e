find_package(TinyGLTF CONFIG REQUIRED)

towntour_library(towntour_model_export
    FOLDERS .
    PUBLIC towntour_mesh towntour_tour
    PRIVATE TinyGLTF::TinyGLTF)
