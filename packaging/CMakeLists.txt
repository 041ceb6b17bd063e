include(GNUInstallDirs)

install(TARGETS towntour towntour-tiles RUNTIME DESTINATION bin)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/resources/ DESTINATION share/towntour PATTERN icons EXCLUDE)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/towntour.svg
    DESTINATION share/icons/hicolor/scalable/apps)
install(FILES towntour.desktop DESTINATION share/applications)

# The program writes these from its own tables, in English.
foreach(pair man:man/man1/towntour.1 bash:bash-completion/completions/towntour
        zsh:zsh/vendor-completions/_towntour fish:fish/vendor_completions.d/towntour.fish)
    string(REPLACE : ";" pair ${pair})
    list(POP_FRONT pair kind path)
    cmake_path(GET path PARENT_PATH folder)
    cmake_path(GET path FILENAME name)
    install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY
        COMMAND \"${CMAKE_COMMAND}\" -E env LC_ALL=C.UTF-8 LANGUAGE= \"$<TARGET_FILE:towntour>\" --generate ${kind}
        OUTPUT_FILE \"${CMAKE_CURRENT_BINARY_DIR}/${name}\")")
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name} DESTINATION share/${folder})
endforeach()

install(FILES ${PROJECT_SOURCE_DIR}/LICENSE ${PROJECT_SOURCE_DIR}/README.md
    ${PROJECT_SOURCE_DIR}/CHANGELOG.md DESTINATION share/doc/towntour)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION share/doc/towntour)

# dpkg-shlibdeps finds the libraries. What is loaded at run time comes from the one package list.
file(STRINGS ${PROJECT_SOURCE_DIR}/scripts/packages.txt loaded_at_run_time
    REGEX "^(qml6-.*|qt6-.*(plugins|platformtheme|wayland|translations-l10n)|.*mesa.*|fonts-.*|kimageformat6-plugins|ffmpeg|gpsbabel|ca-certificates)$")
list(JOIN loaded_at_run_time ", " CPACK_DEBIAN_PACKAGE_DEPENDS)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME towntour)
set(CPACK_PACKAGE_CONTACT "The TownTour developers")
set(CPACK_PACKAGE_DESCRIPTION "Raises a town from OpenStreetMap data, circles it from the air,
drives its streets like a car navigator, and exports the tour as a film.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
