#!/bin/sh
# Has a towntour make a film with music, from clean.fit and town.osm in the current folder.
set -eu
fail() { echo "try-film: $*" >&2; exit 1; }
stream() { ffprobe -v error -select_streams "$1" -show_entries "stream=$2" -of csv=p=0 film.mp4; }

ffmpeg -v error -y -f lavfi -i sine=duration=20 song.mp3
"$1" video town.osm --route clean.fit --privacy 20 --camera follow --fit 10 --overlay ride \
    --size portrait --music song.mp3 --draft -o film.mp4
[ "$(stream v codec_name,width,height,nb_frames)" = h264,360,640,150 ] || fail "no film"
ffmpeg -nostats -i film.mp4 -vn -af volumedetect -f null - 2>&1 | grep -q 'max_volume: -[12][0-9]\.' ||
    fail "no music"
