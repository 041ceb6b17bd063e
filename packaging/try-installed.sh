#!/bin/sh
# Tries an installed towntour: pictures and films with no display, then the window.
set -eu
towntour=$1
fail() { echo "try-installed: $*" >&2; exit 1; }

"$towntour" snapshot --at circle:0.5 --size 640x360 --ground map -o picture.png >state.json 2>errors
grep -q '"failed":0,"loaded":[1-9]' state.json || fail "no tiles loaded"
if [ ! -s picture.png ] || grep -qv ' left$' errors; then fail "snapshot: $(cat errors)"; fi

try-film "$towntour"

share=$(dirname "$(readlink -f "$(command -v "$towntour")")")/../share
for file in man/man1/towntour.1 bash-completion/completions/towntour zsh/vendor-completions/_towntour \
    fish/vendor_completions.d/towntour.fish; do
    grep -q 'surroundings' "$share/$file" || fail "$file is missing"
done

# A picture of the town packs far worse than an empty window does.
# shellcheck disable=SC2016 # expanded by the inner shell
xvfb-run --auto-servernum --server-args='-screen 0 1280x800x24' sh -ec '
    "$1" 2>errors & sleep 15
    xwd -root | gzip >window.xwd.gz
    grep -aqs "towntour-tile[s].--" /proc/[0-9]*/cmdline
    kill $!' sh "$towntour" || fail "the window or its tile server is gone: $(cat errors)"
[ "$(wc -c <window.xwd.gz)" -gt 300000 ] || fail "the window shows no town"
[ ! -s errors ] || fail "the window warned: $(cat errors)"
