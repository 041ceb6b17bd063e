#!/bin/sh
# Tries an installed towntour: pictures and films with no display, then the window.
set -eu
towntour=$1
fail() { echo "try-installed: $*" >&2; exit 1; }

"$towntour" snapshot --at circle:0.5 --size 640x360 --ground map -o picture.png >state.json 2>errors
grep -q '"failed":0,"loaded":[1-9]' state.json || fail "no tiles loaded"
[ -s picture.png ] && [ ! -s errors ] || fail "snapshot: $(cat errors)"

"$towntour" video --draft --start drive:0.5 --end drive:0.51 -o film.mp4
ffprobe -v error -show_entries stream=codec_name film.mp4 | grep -q h264 || fail "no film"

# A picture of the town packs far worse than an empty window does.
# shellcheck disable=SC2016 # expanded by the inner shell
xvfb-run --auto-servernum --server-args='-screen 0 1280x800x24' sh -ec '
    "$1" 2>errors & sleep 15
    xwd -root | gzip >window.xwd.gz
    grep -aqs "towntour-tile[s].--" /proc/[0-9]*/cmdline
    kill $!' sh "$towntour" || fail "the window or its tile server is gone: $(cat errors)"
[ "$(wc -c <window.xwd.gz)" -gt 300000 ] || fail "the window shows no town"
[ ! -s errors ] || fail "the window warned: $(cat errors)"
