# shellcheck shell=bash
# Sourced by every script: moves to the project's root, and installs what is missing.
set -euo pipefail

CALLER_DIR=$PWD
# Cargo reads a relative target folder from where it runs, which is about to change.
if [[ -n ${CARGO_TARGET_DIR:-} && $CARGO_TARGET_DIR != /* ]]; then
    export CARGO_TARGET_DIR=$CALLER_DIR/$CARGO_TARGET_DIR
fi
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
export TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}
export TOOLS_DIR=${XDG_CACHE_HOME:-$HOME/.cache}/four-in-orbit
export PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin

say() { echo "==> $*" >&2; }
fail() { echo "error: $*" >&2; exit 1; }
has() { command -v "$1" >/dev/null; }
manifest_value() { sed -n "s/^$1 = \"\(.*\)\"/\1/p" Cargo.toml | head -n 1; }

# Takes Debian package names.
need_packages() {
    if ! has apt-get; then
        say "No apt-get here. If something is missing, install your system's equivalent of: $*"
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    say "Installing ${missing[*]}"
    if ((EUID != 0)); then
        has sudo || fail "as root, run: apt-get install ${missing[*]}"
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq -o Dpkg::Use-Pty=0 --no-install-recommends "${missing[@]}" >&2
}

need_rust() {
    local wanted found
    wanted=$(manifest_value rust-version)
    need_packages build-essential pkg-config curl ca-certificates
    found=$(rustc --version 2>/dev/null | cut -d ' ' -f 2) || found=0
    if printf '%s\n' "$wanted" "$found" | sort --check=quiet --version-sort; then return; fi
    say "Installing Rust $wanted with rustup"
    if ! has rustup; then
        curl --proto '=https' -sSf https://sh.rustup.rs | sh -s -- -y --no-modify-path --default-toolchain "$wanted" >&2
    fi
    rustup toolchain install --no-self-update "$wanted" >&2
    export RUSTUP_TOOLCHAIN=$wanted
    PATH=$(dirname "$(rustup which cargo)"):$PATH
}

need_desktop() {
    need_rust
    need_packages libasound2-dev libwayland-dev libxkbcommon-dev libxkbcommon-x11-0 libx11-xcb1 libxcursor1 libxi6 \
        libvulkan1 mesa-vulkan-drivers
}
