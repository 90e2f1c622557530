<?xml version="1.0" encoding="utf-8"?>
<!-- For themed icons, which keep only the shape: no disc, and the ring is cut out. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp" android:height="108dp" android:viewportWidth="108" android:viewportHeight="108">
    <group android:translateX="54" android:translateY="54" android:scaleX="0.64" android:scaleY="0.64">
        <path android:strokeColor="#fff" android:strokeWidth="3" android:strokeLineCap="round" android:strokeLineJoin="round"
            android:pathData="M8.5,-35.5Q0,-37.6 -8,-35.6M-4.2,-40.3L-8.5,-35.5 -3.4,-31.8
                M35.5,8.5Q37.6,0 35.6,-8M40.3,-4.2L35.5,-8.5 31.8,-3.4
                M-8.5,35.5Q0,37.6 8,35.6M4.2,40.3L8.5,35.5 3.4,31.8
                M-35.5,-8.5Q-37.6,0 -35.6,8M-40.3,4.2L-35.5,8.5 -31.8,3.4" />
        <path android:fillColor="#fff" android:fillType="evenOdd"
            android:pathData="M-32.5,-18a14.5,14.5 0 1,0 29,0a14.5,14.5 0 1,0 -29,0z
                M3.5,-18a14.5,14.5 0 1,0 29,0a14.5,14.5 0 1,0 -29,0z
                M-32.5,18a14.5,14.5 0 1,0 29,0a14.5,14.5 0 1,0 -29,0z
                M3.5,18a14.5,14.5 0 1,0 29,0a14.5,14.5 0 1,0 -29,0z
                M9.5,18a8.5,8.5 0 1,0 17,0a8.5,8.5 0 1,0 -17,0z M13,18a5,5 0 1,0 10,0a5,5 0 1,0 -10,0z" />
    </group>
</vector>
