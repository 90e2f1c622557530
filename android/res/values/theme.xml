<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="ground">#080b1c</color>
    <color name="tray">#1b2249</color>
    <!-- LAYOUT_IN_DISPLAY_CUTOUT_MODE_ALWAYS, for which API 29 has no name. -->
    <integer name="always_under_cutouts">3</integer>
    <!-- From Android 15 on every app is drawn under the bars and cut-outs. This asks the same of older
         ones, so that the window is always as large as its metrics say. -->
    <style name="Game" parent="@android:style/Theme.Material.NoActionBar">
        <item name="android:windowBackground">@color/ground</item>
        <item name="android:statusBarColor">@android:color/transparent</item>
        <item name="android:navigationBarColor">@android:color/transparent</item>
        <item name="android:enforceNavigationBarContrast">false</item>
        <item name="android:windowLayoutInDisplayCutoutMode">@integer/always_under_cutouts</item>
    </style>
</resources>
