<?xml version="1.0" encoding="utf-8"?>
<!-- scripts/android adds the version, the SDK levels and the site's links. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="games.orbita.fourinorbit">
    <uses-feature android:glEsVersion="0x00030000" android:required="true" />
    <uses-feature android:name="android.hardware.touchscreen" android:required="false" />

    <!-- Back comes in its older way, as a key, which needs no callback in Java. -->
    <application
        android:allowBackup="false"
        android:appCategory="game"
        android:enableOnBackInvokedCallback="false"
        android:extractNativeLibs="true"
        android:icon="@mipmap/icon"
        android:label="@string/name"
        android:theme="@style/Game">

        <!-- winit cannot start a second event loop, so the activity must never be made twice. -->
        <activity
            android:name="games.orbita.fourinorbit.GameActivity"
            android:configChanges="@integer/handled_changes"
            android:exported="true"
            android:launchMode="singleTask">
            <meta-data android:name="android.app.lib_name" android:value="orbita" />
            <meta-data android:name="android.app.func_name" android:value="orbita_on_create" />
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
            <intent-filter>
                <action android:name="android.intent.action.SEND" />
                <category android:name="android.intent.category.DEFAULT" />
                <data android:mimeType="text/plain" />
            </intent-filter>
            <intent-filter>
                <action android:name="android.intent.action.VIEW" />
                <category android:name="android.intent.category.DEFAULT" />
                <category android:name="android.intent.category.BROWSABLE" />
                <data android:scheme="orbita" />
            </intent-filter>
        </activity>
    </application>
</manifest>
