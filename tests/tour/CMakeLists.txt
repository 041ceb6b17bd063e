towntour_tests(towntour_tour Boost::headers)
