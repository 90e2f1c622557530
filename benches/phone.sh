#!/usr/bin/env bash
# The site and the APK beside those of the last release, for docs/performance.md. With `web` or `android`, only that.
source "$(dirname "${BASH_SOURCE[0]}")/../scripts/lib/common.sh"
source scripts/lib/android-rig.sh
[[ $* =~ ^(|web|android)$ ]] || { echo "usage: benches/phone.sh [web | android]" >&2; exit 2; }

# The last release.
BASELINE=763feaf

# Takes a commit, its script, and what that writes in dist. Prints where that is. It is built only once.
baseline() {
    local tree=$TOOLS_DIR/baseline-$1
    if [[ ! -e $tree/dist/$3 ]]; then
        mkdir -p "$tree"
        git archive "$1" | tar -x -C "$tree"
        CARGO_TARGET_DIR=$TARGET_DIR/baseline "$tree/scripts/$2" >&2 || return
    fi
    echo "$tree/dist/$3"
}

measure_web() {
    local before
    has chromium || need_packages chromium
    has npm || need_packages nodejs npm
    before=$(baseline $BASELINE web web)
    scripts/web
    say "$BASELINE has $(find "$before" \( -name '*.br' -o -name '*.png' \) -exec cat {} + | wc -c)"
    (
        cd tests/browser
        npm ci --silent --no-audit --no-fund
        node measure.js "$before"
        node measure-taps.js "$before"
        node measure-memory.js
        node measure-puzzles.js
    )
}

# Gives the host each command, and prints the last answer.
ask() {
    local command answer
    for command in "$@"; do
        echo "$command" >&"${host[1]}"
        read -r answer <&"${host[0]}"
        [[ $answer == ok* ]] || fail "$command: $answer"
    done
    echo "${answer#ok}"
}

press() {
    local place
    place=$(jq -r --arg id "$1" '.items[] | select(.id == $id).rect | "\(.[0] + .[2] / 2) \(.[1] + .[3] / 2)"' "$work/mirror.json")
    ask "tap $place" "idle 0.5"
}

# Takes a name and an APK. Nothing is shaded, which here would be nearly all of the time.
measure_apk() {
    work=$(mktemp -d)
    touch "$work/mirror.json"
    unzip -q -j "$2" lib/arm64-v8a/liborbita.so -d "$work"
    coproc host { "$TARGET_DIR/android-rig/run" "$work/liborbita.so" orbita_on_create "$work" 2>/dev/null; }
    {
        ask "set draw 0" "set audio 0" state
        ask "launch 360 780" state
        ask "frames 1" "idle 0.5"
        for id in play-two cell-b2 cell-a1; do press $id; done
        ask state
        for id in cell-d4 cell-a4 cell-c1 cell-b3; do press $id; done
        ask state
    } >"$work/states"
    # shellcheck disable=SC2154
    kill "$host_PID"
    wait "$host_PID" || true
    jq -rs --arg name "$1, $(wc -c <"$2") bytes" 'map(.cpu_seconds) as $cpu | def ms: . * 1000 | round;
        "\($name): the main thread waits for \($cpu[1] - $cpu[0] | ms) ms of CPU, the first frame takes " +
        "\(.[3].first_frame_cpu_seconds - $cpu[0] | ms) ms, and one of a spin \(($cpu[3] - $cpu[2]) / (.[3].frames - .[2].frames) | ms) ms"' \
        "$work/states"
    rm -rf "$work"
}

measure_android() {
    local before
    need_packages jq
    before=$(baseline $BASELINE android orbita.apk)
    scripts/android
    build_android_rig
    for _ in 1 2 3; do
        measure_apk $BASELINE "$before"
        measure_apk now dist/orbita.apk
    done
}

for part in ${1:-web android}; do "measure_$part"; done
