# shellcheck shell=bash
# Builds and lints the stand-in for Android in tests/android/host. Sourced after common.sh.

RIG_SOURCES=tests/android/host
RIG_TOOLS=$TOOLS_DIR/android-rig
RIG_ROOT=$RIG_TOOLS/root

# Debian's arm64 Mesa and its headers, unpacked through an apt state of their own, so that they need
# neither multiarch nor root.
need_rig_root() {
    [[ ! -f $RIG_TOOLS/unpacked ]] || return 0
    has apt-get || fail "the Android rig takes its arm64 libraries from Debian, and needs apt-get"
    say "Unpacking arm64 Mesa in $RIG_ROOT"
    mkdir -p "$RIG_TOOLS"/{lists,archives}/partial "$RIG_ROOT"
    touch "$RIG_TOOLS/status"
    # The system's hooks would clean or rebuild the system's own caches.
    printf '#clear %s;\n' APT::Update::{Pre-Invoke,Post-Invoke,Post-Invoke-Success} >"$RIG_TOOLS/apt.conf"
    local package apt=(apt-get -qq -c "$RIG_TOOLS/apt.conf" -o APT::Architecture=arm64 -o APT::Architectures=arm64
        -o Debug::NoLocking=true -o "APT::Sandbox::User=$(id -un)" -o "Dir::Cache=$RIG_TOOLS"
        -o "Dir::State::Lists=$RIG_TOOLS/lists" -o "Dir::State::status=$RIG_TOOLS/status")
    "${apt[@]}" update >&2
    "${apt[@]}" install -y --download-only --no-install-recommends \
        mesa-vulkan-drivers libegl1 libegl-mesa0 libgles2 libgl1-mesa-dri >&2
    (cd "$RIG_TOOLS/archives" && "${apt[@]}" download libvulkan-dev libegl-dev libgles-dev libgl-dev >&2)
    for package in "$RIG_TOOLS"/archives/*.deb; do dpkg -x "$package" "$RIG_ROOT"; done
    rm "$RIG_TOOLS"/archives/*.deb
    touch "$RIG_TOOLS/unpacked"
}

# Sets RIG_FLAGS, which the compiler and the linter share.
need_rig_headers() {
    need_packages gcc-aarch64-linux-gnu libc6-dev-arm64-cross default-jdk-headless
    need_rig_root
    local jni
    jni=$(dirname "$(realpath "$(command -v javac)")")/../include
    RIG_FLAGS=(-std=gnu17 -Wall -Wextra -Werror -D_GNU_SOURCE
        -idirafter "$RIG_ROOT/usr/include" -isystem "$jni" -isystem "$jni/linux")
}

# Writes the launcher $TARGET_DIR/android-rig/run, which takes LIBRARY ENTRY-POINT DATA-FOLDER.
build_android_rig() {
    need_packages qemu-user
    need_rig_headers
    local out=$TARGET_DIR/android-rig
    mkdir -p "$out"
    # The game's imports are looked up by name, in the host itself and in libm and libgcc_s.
    aarch64-linux-gnu-gcc "${RIG_FLAGS[@]}" -O1 -g -rdynamic "$RIG_SOURCES"/*.c \
        -Wl,--no-as-needed -lm -lgcc_s -o "$out/host"
    {
        echo '#!/usr/bin/env bash'
        printf 'export %q\n' "VK_ICD_FILENAMES=$RIG_ROOT/usr/share/vulkan/icd.d/lvp_icd.aarch64.json" \
            'VK_LOADER_LAYERS_DISABLE=*' NODEVICE_SELECT=1 LIBGL_ALWAYS_SOFTWARE=1 \
            "LIBGL_DRIVERS_PATH=$RIG_ROOT/usr/lib/aarch64-linux-gnu/dri" "MESA_SHADER_CACHE_DIR=$RIG_TOOLS/shaders"
        # The oldest version that the game supports, in place of Mesa's 3.2.
        echo 'export MESA_GLES_VERSION_OVERRIDE=3.0'
        # An ARMv8.0 core, so that an instruction that the oldest phones lack is a crash.
        printf 'exec qemu-aarch64 -cpu cortex-a72 -L %q %q "$@"\n' "$RIG_ROOT" "$out/host"
    } >"$out/run"
    chmod +x "$out/run"
}

# Runs the APK's one class on a real JVM, which verifies it, with stand-ins for Android's classes.
test_activity_class() {
    need_packages default-jdk-headless enjarify
    local out=$TARGET_DIR/android-rig/java
    mkdir -p "$out"
    PYTHON=/usr/bin/python3 enjarify --force -o "$out/app.jar" dist/orbita.apk >/dev/null
    javac -Xlint:all -Werror -d "$out" tests/android/java/android/*/*.java
    java -enableassertions -cp "$out:$out/app.jar" android.app.NativeActivity
}

lint_android_rig() {
    need_packages clang-format clang-tidy
    need_rig_headers
    clang-format --dry-run -Werror "$RIG_SOURCES"/*.[ch]
    javac -Xlint:all -Werror -d "$TARGET_DIR/android-rig/java" tests/android/java/android/*/*.java
    printf '%s\0' "$RIG_SOURCES"/*.c | xargs -0 -P "$(nproc)" -I '{}' \
        clang-tidy --quiet '{}' -- --target=aarch64-linux-gnu -fno-caret-diagnostics "${RIG_FLAGS[@]}"
}
