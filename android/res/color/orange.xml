<?xml version="1.0" encoding="utf-8"?>
<gradient xmlns:android="http://schemas.android.com/apk/res/android"
    android:type="radial" android:centerX="-4" android:centerY="-6" android:gradientRadius="25">
    <item android:offset="0" android:color="#ffd2a0" />
    <item android:offset="0.4" android:color="#ff9a3d" />
    <item android:offset="1" android:color="#b84f06" />
</gradient>
