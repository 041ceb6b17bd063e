find_package(LibArchive REQUIRED)

towntour_leaf(PUBLIC Qt6::Core Qt6::Gui PRIVATE LibArchive::LibArchive TBB::tbb ZLIB::ZLIB)
target_compile_definitions(${leaf} PRIVATE QT_NO_EMIT) # oneTBB has a function of that name
