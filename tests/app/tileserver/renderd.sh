#!/bin/sh
# Runs Debian's renderd and Apache with mod_tile in the foreground, and prints their tile URL.
# Every tile is magenta.
#
#   renderd.sh EMPTY_FOLDER PORT
set -eu
folder=$1
port=$2
PATH=$PATH:/usr/sbin
modules=/usr/lib/apache2/modules

# Started as root, Apache serves as another user, who must reach the socket and the tiles.
umask 0
chmod 755 "$folder"
mkdir "$folder/tiles" "$folder/empty"

cat >"$folder/style.xml" <<END
<Map srs="epsg:3857" background-color="#ff00ff"/>
END

cat >"$folder/renderd.conf" <<END
[renderd]
socketname=$folder/renderd.sock
pid_file=$folder/renderd.pid
tile_dir=$folder/tiles
num_threads=2

[mapnik]
plugins_dir=$folder/empty
font_dir=$folder/empty

[plain]
URI=/tile/
XML=$folder/style.xml
TILEDIR=$folder/tiles
MAXZOOM=20
END

cat >"$folder/apache.conf" <<END
LoadModule mpm_event_module $modules/mod_mpm_event.so
LoadModule authz_core_module $modules/mod_authz_core.so
LoadModule tile_module $modules/mod_tile.so
ServerName 127.0.0.1
Listen 127.0.0.1:$port
User #65534
Group #65534
DefaultRuntimeDir $folder
PidFile $folder/apache.pid
ErrorLog $folder/apache.log
DocumentRoot $folder/empty
ModTileTileDir $folder/tiles
LoadTileConfigFile $folder/renderd.conf
ModTileRenderdSocketName $folder/renderd.sock
ModTileMaxLoadMissing 1000
ModTileMissingRequestTimeout 10
END

renderd --foreground --config "$folder/renderd.conf" >"$folder/renderd.log" 2>&1 &
echo "http://127.0.0.1:$port/tile/{z}/{x}/{y}.png"
exec apache2 -d "$folder" -f "$folder/apache.conf" -D FOREGROUND
