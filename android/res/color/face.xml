<?xml version="1.0" encoding="utf-8"?>
<gradient xmlns:android="http://schemas.android.com/apk/res/android"
    android:type="radial" android:centerX="-9" android:centerY="-18" android:gradientRadius="81">
    <item android:offset="0" android:color="#6677c8" />
    <item android:offset="1" android:color="#3d4b94" />
</gradient>
