towntour_leaf(USES osm/base osm/geometry osm/model osm/read osm/rules PRIVATE ZLIB::ZLIB)

# A kept index is valid only for the code that wrote it.
file(GLOB makers *.h *.cpp ../read/*.h ../read/*.cpp ../rules/*.cpp ../model/*.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${makers})
set(digest "")
foreach(maker IN LISTS makers)
    file(SHA1 ${maker} content)
    string(SHA1 digest "${digest}${content}")
endforeach()
target_compile_definitions(${leaf} PRIVATE TOWNTOUR_INDEX_MAKER="${digest}")
