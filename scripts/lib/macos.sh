# shellcheck shell=bash
# The macOS package, built on a Mac, with its bash 3 and its BSD tools. Sourced by scripts/package.

package_macos() {
    local work=$1 name
    [[ $(uname -s) == Darwin ]] || fail "the macOS package can only be built on a Mac"
    need_rust
    # cpal links to AudioHardwareCreateProcessTap, which earlier versions lack.
    export MACOSX_DEPLOYMENT_TARGET=14.2
    cargo build --locked --release --bin orbita
    cargo build --locked --release --no-default-features --bin orbita-engine

    name=orbita-$(manifest_value version)-macos-$(uname -m)
    mkdir -p "$work/$name" dist
    cp "$TARGET_DIR"/release/{orbita,orbita-engine} README.md LICENSE-MIT LICENSE-APACHE assets/fonts/LICENSE-OFL "$work/$name"
    python3 scripts/lib/licences.py "$(rustc --print host-tuple)" >"$work/$name/THIRD-PARTY.txt"
    tar -C "$work" -czf "dist/$name.tar.gz" "$name"
    say "Wrote dist/$name.tar.gz"
}
