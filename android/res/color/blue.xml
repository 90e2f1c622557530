<?xml version="1.0" encoding="utf-8"?>
<gradient xmlns:android="http://schemas.android.com/apk/res/android"
    android:type="radial" android:centerX="-4" android:centerY="-6" android:gradientRadius="25">
    <item android:offset="0" android:color="#d3f1ff" />
    <item android:offset="0.4" android:color="#5cc4f5" />
    <item android:offset="1" android:color="#14689e" />
</gradient>
