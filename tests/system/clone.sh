#!/bin/sh
# Installs from a clone of this repository, checks `make uninstall`, removes the clone, and bakes
# and serves with what is left.
set -eu
work=$(mktemp -d)
daemon=
trap '[ -z "$daemon" ] || kill "$daemon"; rm -rf "$work"' EXIT

git clone -q "file://$(git rev-parse --show-toplevel)" "$work/clone"
make -s -j"$(nproc)" -C "$work/clone" install PREFIX="$work/prefix" LDCONFIG=true
cp -R "$work/prefix" "$work/kept"
make -s -C "$work/clone" uninstall PREFIX="$work/prefix"
[ -z "$(find "$work/prefix" ! -type d -o -name '*worldbake*')" ]
cp -R "$work/kept/." "$work/prefix"
rm -rf "$work/clone"
cd "$work"
PATH=$work/prefix/bin:$PATH
grep -q "^ExecStart=$work/prefix/bin/worldbake " prefix/lib/systemd/system/worldbake.service

worldbake bake world.db --seed 1 --radius 256
worldbake serve world.db --listen unix:api.sock --min-free-disk 0 &
daemon=$!
get() { curl -fsS --retry 10 --retry-all-errors --unix-socket api.sock -o "$2" "http://localhost$1"; }
get / page.html 2>/dev/null
get /v1/worlds/world/chunks/100/-100 chunk
worldbake query world.db --chunk 100,-100 --raw | cmp - chunk
worldbake jobs add --radius 512 --follow --server unix:api.sock
kill "$daemon"
wait "$daemon"
daemon=
worldbake verify world.db
