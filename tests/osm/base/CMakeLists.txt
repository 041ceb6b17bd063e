towntour_tests()
