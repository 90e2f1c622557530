<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="ground">#0b0f22</color>
    <style name="Game" parent="@android:style/Theme.Material.NoActionBar">
        <item name="android:windowBackground">@color/ground</item>
        <item name="android:statusBarColor">@color/ground</item>
        <item name="android:navigationBarColor">@color/ground</item>
    </style>
</resources>
