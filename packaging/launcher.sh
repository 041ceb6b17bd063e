#!/bin/sh
# Starts the program of this name with the bundle's own loader and libraries. Graphics drivers and
# ffmpeg come from the host. The loader lies in bin/, where the programs expect themselves to be.
self=$(readlink -f -- "$0")
bundle=$(dirname -- "$(dirname -- "$self")")
export PROJ_DATA="$bundle/share/proj" GDAL_DATA="$bundle/share/gdal" GDAL_DRIVER_PATH=disable
export FONTCONFIG_FILE="$bundle/share/fonts.conf" LIBHEIF_PLUGIN_PATH="$bundle/lib/heif"
export XDG_DATA_DIRS="${XDG_DATA_DIRS:-/usr/local/share:/usr/share}:$bundle/share"
unset QT_PLUGIN_PATH QML_IMPORT_PATH QML2_IMPORT_PATH
exec "$bundle/bin/ld.so" --library-path "$bundle/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}" \
    "$bundle/libexec/$(basename -- "$self")" "$@"
