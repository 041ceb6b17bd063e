# The tests stand in for ffmpeg with shell scripts.
if(UNIX)
    towntour_tests(towntour_app_export_film)
endif()
