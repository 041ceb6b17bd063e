towntour_leaf(USES osm/base osm/geometry osm/model scene/mesh)
# Its loops over millions of texels need the vectorizer.
target_compile_options(${leaf} PRIVATE $<$<CONFIG:Release>:-O3>)
