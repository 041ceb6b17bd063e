qt_add_executable(towntour main.cpp)
target_link_libraries(towntour PRIVATE towntour_app_cli towntour_app_offscreen towntour_app_window)
add_dependencies(towntour towntour-tiles)

file(GLOB translations ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE catalogs OPTIONS -silent)
qt_add_resources(towntour translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogs})
