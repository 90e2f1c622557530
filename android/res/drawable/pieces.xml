<?xml version="1.0" encoding="utf-8"?>
<!-- assets/icon/icon.svg in flat colours, shrunk into the circle that every launcher shows. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp" android:height="108dp" android:viewportWidth="108" android:viewportHeight="108">
    <group android:pivotX="54" android:pivotY="54" android:scaleX="0.66" android:scaleY="0.66">
        <path android:strokeColor="#39467d" android:strokeWidth="6"
            android:pathData="M24,54a30,30 0 1,0 60,0a30,30 0 1,0 -60,0z" />
        <path android:fillColor="#ff9a3d"
            android:pathData="M39,24a15,15 0 1,0 30,0a15,15 0 1,0 -30,0z M9,54a15,15 0 1,0 30,0a15,15 0 1,0 -30,0z M39,84a15,15 0 1,0 30,0a15,15 0 1,0 -30,0z" />
        <path android:fillColor="#5cc4f5"
            android:pathData="M69,54a15,15 0 1,0 30,0a15,15 0 1,0 -30,0z" />
        <path android:strokeColor="#2e5b7c" android:strokeWidth="2.4"
            android:pathData="M76.8,54a7.2,7.2 0 1,0 14.4,0a7.2,7.2 0 1,0 -14.4,0z" />
    </group>
</vector>
