# shellcheck shell=bash
# All that can be checked of an APK without a phone. Sourced by scripts/android.

MAX_APK_BYTES=8500000
ACTIVITY=games.orbita.fourinorbit.GameActivity

expect() {
    grep -qE "$2" <<<"$1" || fail "$3"
}

check_manifest() {
    local apk=$1 badging tree file language label title changes
    badging=$(aapt2 dump badging "$apk")
    expect "$badging" "versionName='$(manifest_value version)'" "the version is not Cargo.toml's"
    expect "$badging" "dkVersion:'$MIN_SDK'" "the minimum SDK is not $MIN_SDK"
    expect "$badging" "targetSdkVersion:'$TARGET_SDK'" "the target SDK is not $TARGET_SDK"
    expect "$badging" "launchable-activity: name='$ACTIVITY'" "there is nothing to launch"
    expect "$badging" "native-code: 'arm64-v8a'" "there is no arm64 code"
    expect "$badging" "icon='res/mipmap-anydpi.*/icon.xml'" "there is no adaptive icon"
    for file in assets/locales/*.ftl; do
        language=$(basename "$file" .ftl)
        label=application-label-$language
        # aapt2 prints a backslash before each backslash and double quote.
        title=$(sed -n 's/[\\"]/\\&/g; s/\s*$//; s/^title *= *//p' "$file")
        grep -qxF "${label%-en}:'$title'" <<<"$badging" || fail "the name in $language is not the game's title"
    done
    ! grep -q permission <<<"$badging" || fail "the app asks for a permission"
    tree=$(aapt2 dump xmltree --file AndroidManifest.xml "$apk")
    ! grep -q 'hasCode.*=false' <<<"$tree" || fail "Android would not load the activity's class"
    expect "$tree" 'scheme.*="orbita"' "no link opens the app"
    expect "$tree" 'allowBackup.*=false' "the save would be copied off the device"
    expect "$tree" 'value.*="orbita"' "the manifest names another library"
    expect "$tree" 'value.*="orbita_on_create"' "the manifest names another entry point"
    expect "$tree" 'enableOnBackInvokedCallback\(0x0101066c\)=false' "Back would not reach the game"
    changes=$(sed -n 's/.*configChanges.*=@\(0x[0-9a-f]*\).*/\1/p' <<<"$tree")
    expect "$(aapt2 dump resources "$apk" | grep -A 1 "resource ${changes:-none} ")" 0xd000ffff \
        "a change of configuration would restart the activity"
}

# From target SDK 30 on, Android installs nothing else.
check_resource_table() {
    expect "$(unzip -v "$1" resources.arsc)" ' Stored ' "resources.arsc is compressed"
    expect "$(zipalign -c -v 4 "$1")" ' resources.arsc \(OK\)$' "resources.arsc is not aligned to 4 bytes"
}

check_dex() {
    local dump
    dump=$(dexdump "$1") || fail "classes.dex does not verify"
    expect "$dump" "Class descriptor +: 'L${ACTIVITY//.//};'" "classes.dex lacks the class that the manifest names"
    expect "$dump" "Superclass +: 'Landroid/app/NativeActivity;'" "the activity is no NativeActivity"
}

check_library() {
    local library=$1 symbols unchecked
    expect "$(readelf -h "$library")" AArch64 "the library is not for arm64"
    symbols=$(readelf --dyn-syms -W "$library")
    for entry in orbita_on_create android_main; do
        expect "$symbols" "GLOBAL +DEFAULT +[0-9]+ $entry$" "the entry point $entry is not exported"
    done
    [[ $(readelf -lW "$library" | awk '$1 == "LOAD" { print $NF }' | sort -u) == 0x4000 ]] ||
        fail "a segment is not aligned to 16 KB pages"
    [[ $(readelf -d "$library" | sed -n 's/.*NEEDED.*\[lib\(.*\)\.so\]/\1/p' | sort) == $(printf '%s\n' "${LIBRARIES[@]}" | sort) ]] ||
        fail "the library does not need exactly: ${LIBRARIES[*]}"
    # A weak import that is missing is null, and its user checks for that.
    unchecked=$(awk '$7 == "UND" && $5 == "GLOBAL" { print $8 }' <<<"$symbols" | grep -vxFf android/imports.txt || true)
    [[ -z $unchecked ]] || fail "these imports are not in android/imports.txt, which says how to check one:"$'\n'"$unchecked"
}

check_apk() {
    local apk=$1 scratch=$2
    apksigner verify "$apk" || fail "the signature does not hold"
    zipalign -c 4 "$apk" || fail "the archive is not aligned"
    (($(wc -c <"$apk") <= MAX_APK_BYTES)) || fail "the APK is over $MAX_APK_BYTES bytes"
    check_resource_table "$apk"
    check_manifest "$apk"
    unzip -p "$apk" classes.dex >"$scratch/packed.dex"
    check_dex "$scratch/packed.dex"
    unzip -p "$apk" lib/arm64-v8a/liborbita.so >"$scratch/packed.so"
    check_library "$scratch/packed.so"
    say "Checked the signature, size, resource table, manifest, dex, entry points, page alignment and imports"
}
