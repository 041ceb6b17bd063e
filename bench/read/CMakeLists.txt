towntour_benchmarks(ZLIB::ZLIB)
target_include_directories(bench_read SYSTEM PRIVATE ${OSMIUM_INCLUDE_DIR})
