# shellcheck shell=bash
# Toolchains for the browser, Android and Windows. Sourced after common.sh.

CONDA_RUST=1.96.0

# Succeeds if the current toolchain has that path, or rustup can add it. ORBITA_CONDA_RUST rules out both.
rustup_provides() {
    local path=$1
    shift
    [[ -z ${ORBITA_CONDA_RUST:-} ]] || return 1
    [[ -d $(rustc --print sysroot)/lib/rustlib/$path ]] && return
    # Trying again would only wait for the same refusal.
    [[ ! -d $TOOLS_DIR/rust-$CONDA_RUST ]] && has rustup || return 1
    say "Running rustup $*"
    timeout 300 rustup "$@" >&2
}

# A whole toolchain from conda-forge, for CI and for where rustup cannot download.
use_conda_rust() {
    local prefix=$TOOLS_DIR/rust-$CONDA_RUST
    if [[ ! -x $prefix/bin/cargo ]]; then
        has micromamba || fail "Rust $CONDA_RUST is needed from conda-forge, since rustup is ruled out or cannot download: install micromamba"
        say "Installing Rust $CONDA_RUST from conda-forge into $prefix"
        micromamba create -y -q -p "$prefix" -c conda-forge \
            "rust=$CONDA_RUST" "rust-src=$CONDA_RUST" "rust-std-wasm32-unknown-unknown=$CONDA_RUST" >&2
    fi
    export PATH=$prefix/bin:$PATH
    export CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=gcc CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=gcc
}

need_web_rust() {
    need_rust
    rustup_provides wasm32-unknown-unknown target add wasm32-unknown-unknown || use_conda_rust
}

# For -Zbuild-std. Android has no NDK to link a prebuilt library with, and the site's is built for size.
need_rust_source() {
    need_rust
    rustup_provides src/rust/library component add rust-src || use_conda_rust
    export RUSTC_BOOTSTRAP=1
}
