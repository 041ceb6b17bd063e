find_package(BZip2 REQUIRED)
towntour_tests(BZip2::BZip2)
