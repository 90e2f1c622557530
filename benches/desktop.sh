#!/usr/bin/env bash
# The desktop's figures for docs/performance.md: start-up, frame time in spins, and idle CPU.
source "$(dirname "${BASH_SOURCE[0]}")/../scripts/lib/common.sh"
need_desktop
need_packages xvfb xdotool imagemagick
cargo build --locked --release --bin orbita

work=$(mktemp -d)
trap 'kill $(jobs -p); rm -rf "$work"' EXIT
Xvfb -displayfd 1 -noreset -screen 0 400x760x24 >"$work/display" 2>/dev/null &
until [[ -s $work/display ]]; do sleep 0.1; done
DISPLAY=:$(<"$work/display")
export DISPLAY
unset WAYLAND_DISPLAY

now() { echo $(($(date +%s%N) / 1000000)); }
ticks() { awk '{ print $14 + $15 }' "/proc/$game/stat"; }

start=$(now)
# Mesa's overlay logs each frame's time in microseconds.
VK_INSTANCE_LAYERS=VK_LAYER_MESA_overlay \
    VK_LAYER_MESA_OVERLAY_CONFIG=no_display,frame_timing,fps=0,fps_sampling_period=0,output_file=$work/frames \
    "$TARGET_DIR/release/orbita" --data-dir "$work/save" --size 400x760 --play orbit/two 2>/dev/null &
game=$!
while [[ $(import -silent -window root -crop 1x1+4+300 -format '%[fx:b]' info:) == 0 ]]; do :; done
echo "start-up to the first drawn screen: $(($(now) - start)) ms"

xdotool search --class orbita windowfocus
sleep 1
for move in b2 a1 d4 a4 c1; do
    xdotool type $move
    sleep 1.5
done
awk -F ', *' 'NR == 1 { for (i = 1; i <= NF; i++) if ($i ~ /frame_timing/) column = i; next } { print $column / 1000 }' "$work/frames" |
    sort -n | awk '{ all[NR] = $1 } END { printf "a frame during spins: median %.1f ms of %d frames\n", all[int(NR / 2)], NR }'

sleep 5
before=$(ticks)
sleep 30
awk -v used=$(($(ticks) - before)) -v rate="$(getconf CLK_TCK)" 'BEGIN { printf "idle: %.2f %% of a core over 30 s\n", 100 * used / rate / 30 }'
