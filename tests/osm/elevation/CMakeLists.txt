towntour_tests(GDAL::GDAL)
