find_package(benchmark REQUIRED)

qt_add_library(towntour_bench_main OBJECT main.cpp)
target_link_libraries(towntour_bench_main PUBLIC benchmark::benchmark towntour_test_support)

# One program, bench_FOLDER, for the Google Benchmark cases of the current folder.
function(towntour_benchmarks)
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
    qt_add_executable(bench_${folder})
    towntour_sources(bench_${folder} .)
    target_link_libraries(bench_${folder} PRIVATE towntour_bench_main ${ARGN})
endfunction()

towntour_add_folders()
