<?xml version="1.0" encoding="utf-8"?>
<!-- scripts/android adds the version and the SDK levels. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="games.orbita.fourinorbit">
    <uses-feature android:glEsVersion="0x00030000" android:required="true" />
    <uses-feature android:name="android.hardware.touchscreen" android:required="false" />

    <!-- Without the older way of Back, a key, it would take a Java class to hear of it. -->
    <application
        android:allowBackup="false"
        android:appCategory="game"
        android:enableOnBackInvokedCallback="false"
        android:extractNativeLibs="true"
        android:hasCode="false"
        android:icon="@mipmap/icon"
        android:label="@string/name"
        android:theme="@style/Game">

        <!-- winit cannot start a second event loop, so the activity must never be made twice. -->
        <activity
            android:name="android.app.NativeActivity"
            android:configChanges="@integer/handled_changes"
            android:exported="true"
            android:launchMode="singleTask">
            <meta-data android:name="android.app.lib_name" android:value="orbita" />
            <meta-data android:name="android.app.func_name" android:value="orbita_on_create" />
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
        </activity>
    </application>
</manifest>
