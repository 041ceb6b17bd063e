find_program(MOLD_LINKER mold)
if(MOLD_LINKER AND LINUX)
    add_link_options(-fuse-ld=mold)
endif()
if(NOT MSVC)
    add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
endif()
add_compile_definitions(TOWNTOUR_VERSION="${PROJECT_VERSION}")

# Gives a target the C++ files of some folders. A unity build compiles each folder as one source.
function(towntour_sources target)
    foreach(folder IN LISTS ARGN)
        file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
        cmake_path(ABSOLUTE_PATH folder NORMALIZE)
        cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
        string(MAKE_C_IDENTIFIER ${folder} group)
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
        target_sources(${target} PRIVATE ${sources})
    endforeach()
    # AUTOMOC runs again when a CMakeLists.txt changes, but not when a glob finds a new file.
    get_target_property(sources ${target} SOURCES)
    if(NOT sources STREQUAL "${${target}_KNOWN_SOURCES}")
        set(${target}_KNOWN_SOURCES "${sources}" CACHE INTERNAL "")
        file(REMOVE ${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/timestamp)
    endif()
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
endfunction()

# Makes the current folder a library: osm/model becomes towntour_osm_model, and `leaf` is set to that
# name. USES names the folders whose headers it includes, and scripts/check-includes holds it to them.
function(towntour_leaf)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" "" "USES;PUBLIC;PRIVATE")
    cmake_path(RELATIVE_PATH CMAKE_CURRENT_SOURCE_DIR BASE_DIRECTORY ${PROJECT_SOURCE_DIR}
        OUTPUT_VARIABLE folder)
    string(MAKE_C_IDENTIFIER towntour_${folder} target)
    list(TRANSFORM arg_USES REPLACE / _)
    list(TRANSFORM arg_USES PREPEND towntour_)
    qt_add_library(${target} STATIC)
    towntour_sources(${target} .)
    target_link_libraries(${target} PUBLIC ${arg_USES} ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    set(leaf ${target} PARENT_SCOPE)
endfunction()

# One program for the current folder's tests, and one CTest case for each NAME_test.cpp in it.
# NAME_full_test.cpp is labeled "full", and left to ./check --full.
function(towntour_tests)
    cmake_path(RELATIVE_PATH CMAKE_CURRENT_SOURCE_DIR BASE_DIRECTORY ${PROJECT_SOURCE_DIR}/tests
        OUTPUT_VARIABLE folder)
    string(MAKE_C_IDENTIFIER test_${folder} target)
    qt_add_executable(${target})
    towntour_sources(${target} .)
    target_link_libraries(${target} PRIVATE towntour_test_main towntour_test_support ${ARGN})
    file(GLOB files RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
    foreach(file IN LISTS files)
        string(REPLACE _test.cpp "" name ${file})
        add_test(NAME ${folder}/${name} COMMAND ${target} ${name})
        # Qt Test would otherwise give up on one function after five minutes.
        set_tests_properties(${folder}/${name} PROPERTIES
            TIMEOUT 1200 ENVIRONMENT QTEST_FUNCTION_TIMEOUT=1200000)
        if(name MATCHES _full$)
            set_tests_properties(${folder}/${name} PROPERTIES LABELS full)
        endif()
    endforeach()
    set(test_target ${target} PARENT_SCOPE)
endfunction()

# The current folder's libFuzzer target, fuzz_NAME. Without TOWNTOUR_FUZZ it is only compiled.
function(towntour_fuzzer)
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME name)
    if(TOWNTOUR_FUZZ)
        qt_add_executable(fuzz_${name})
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    else()
        qt_add_library(fuzz_${name} OBJECT)
    endif()
    towntour_sources(fuzz_${name} .)
    target_link_libraries(fuzz_${name} PRIVATE ${ARGN})
endfunction()

# Adds every folder below the current one that has a CMakeLists.txt.
function(towntour_add_folders)
    file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt */*/CMakeLists.txt)
    foreach(list IN LISTS lists)
        cmake_path(GET list PARENT_PATH folder)
        add_subdirectory(${folder})
    endforeach()
endfunction()

# Makes a library a QML module, of its C++ types and the QML files in its folder. Programs link
# the target's name with "plugin" appended.
function(towntour_qml_module target uri)
    file(GLOB qml_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.qml)
    string(REPLACE . / folder ${uri})
    target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    qt_add_qml_module(${target} URI ${uri} VERSION 1.0 NO_CACHEGEN
        OUTPUT_DIRECTORY ${QT_QML_OUTPUT_DIRECTORY}/${folder}
        QML_FILES ${qml_files} ${ARGN})
endfunction()
