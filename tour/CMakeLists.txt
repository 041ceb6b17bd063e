towntour_add_folders()
