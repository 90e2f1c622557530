# shellcheck shell=bash
# The Windows package, cross-compiled with MinGW. Sourced by scripts/package.

WINDOWS=x86_64-pc-windows-gnu

package_windows() {
    local work=$1 parts=$TARGET_DIR/windows-parts name part
    need_packages gcc-mingw-w64-x86-64 imagemagick zip python3
    need_rust_source

    mkdir -p "$parts"
    # The start-up objects come with a prebuilt standard library, and -Zbuild-std does not make them.
    for part in rsbegin rsend; do
        rustc --target $WINDOWS --emit obj -o "$parts/$part.o" "$(rustc --print sysroot)/lib/rustlib/src/rust/library/rtstartup/$part.rs"
    done
    convert web/icons/icon-512.png -define icon:auto-resize=256,48,32,16 "$parts/icon.ico"
    (cd "$parts" && echo '1 ICON "icon.ico"' | x86_64-w64-mingw32-windres -O coff -o icon.o)
    cargo rustc --locked --release --target $WINDOWS -Zbuild-std --bin orbita -- -L "$parts" -C "link-arg=$parts/icon.o"

    name=orbita-$(manifest_value version)-windows-x86_64
    install -D -t "$work/$name" "$TARGET_DIR/$WINDOWS/release/orbita.exe"
    install -m 644 -t "$work/$name" README.md LICENSE-MIT LICENSE-APACHE assets/fonts/LICENSE-OFL
    python3 scripts/lib/licences.py $WINDOWS >"$work/$name/THIRD-PARTY.txt"
    (cd "$work" && zip -q -9 -r "$name.zip" "$name")
    install -D -m 644 -t dist "$work/$name.zip"
    say "Wrote dist/$name.zip"
}
