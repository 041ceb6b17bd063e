cmake_minimum_required(VERSION 3.25)
project(TownTour VERSION 0.1.0 LANGUAGES CXX
    DESCRIPTION "Fly over and drive through any OpenStreetMap town in 3D")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_GLOBAL_AUTOGEN_TARGET ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(QT_QML_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/modules)

find_package(Qt6 6.8 REQUIRED COMPONENTS Core Gui HttpServer LinguistTools Location
    Network Positioning Quick Quick3D QuickControls2 Test)
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.10)
    set(QT_NO_PRIVATE_MODULE_WARNING ON)
    find_package(Qt6 REQUIRED COMPONENTS GuiPrivate)
endif()
find_package(GDAL CONFIG REQUIRED)
find_package(GEOS CONFIG REQUIRED)
find_package(Boost CONFIG REQUIRED)
find_package(TBB CONFIG REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Exiv2 REQUIRED IMPORTED_TARGET exiv2>=0.28)
find_path(OSMIUM_INCLUDE_DIR osmium/version.hpp REQUIRED)
qt_standard_project_setup(REQUIRES 6.8 I18N_TRANSLATED_LANGUAGES de sv)

include(cmake/Targets.cmake)
include(CTest)

# The programs find their data at ../share/towntour, in the build tree as when installed.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/resources ${PROJECT_BINARY_DIR}/share/towntour
    SYMBOLIC COPY_ON_ERROR)

add_subdirectory(osm)
add_subdirectory(tour)
add_subdirectory(scene)
add_subdirectory(app)
add_subdirectory(qml)
add_subdirectory(packaging)
if(BUILD_TESTING)
    add_subdirectory(tests)
    add_subdirectory(bench)
endif()
