<?xml version="1.0" encoding="utf-8"?>
<!-- The disc of assets/icon/icon.svg, shrunk into the circle that every launcher shows. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp" android:height="108dp" android:viewportWidth="108" android:viewportHeight="108">
    <group android:translateX="54" android:translateY="54" android:scaleX="0.64" android:scaleY="0.64">
        <path android:fillColor="@color/face" android:strokeColor="#7583cc" android:strokeWidth="1"
            android:pathData="M-45,0a45,45 0 1,0 90,0a45,45 0 1,0 -90,0z" />
        <path android:strokeColor="#eef1ff" android:strokeWidth="3" android:strokeLineCap="round" android:strokeLineJoin="round"
            android:pathData="M8.5,-35.5Q0,-37.6 -8,-35.6M-4.2,-40.3L-8.5,-35.5 -3.4,-31.8
                M35.5,8.5Q37.6,0 35.6,-8M40.3,-4.2L35.5,-8.5 31.8,-3.4
                M-8.5,35.5Q0,37.6 8,35.6M4.2,40.3L8.5,35.5 3.4,31.8
                M-35.5,-8.5Q-37.6,0 -35.6,8M-40.3,4.2L-35.5,8.5 -31.8,3.4" />
        <group android:translateX="-18" android:translateY="-18">
            <path android:fillColor="#4002030c" android:pathData="M-14.5,2a14.5,14.5 0 1,0 29,0a14.5,14.5 0 1,0 -29,0z" />
            <path android:fillColor="@color/orange" android:pathData="M-14.5,0a14.5,14.5 0 1,0 29,0a14.5,14.5 0 1,0 -29,0z" />
        </group>
        <group android:translateX="18" android:translateY="-18">
            <path android:fillColor="#4002030c" android:pathData="M-14.5,2a14.5,14.5 0 1,0 29,0a14.5,14.5 0 1,0 -29,0z" />
            <path android:fillColor="@color/orange" android:pathData="M-14.5,0a14.5,14.5 0 1,0 29,0a14.5,14.5 0 1,0 -29,0z" />
        </group>
        <group android:translateX="-18" android:translateY="18">
            <path android:fillColor="#4002030c" android:pathData="M-14.5,2a14.5,14.5 0 1,0 29,0a14.5,14.5 0 1,0 -29,0z" />
            <path android:fillColor="@color/orange" android:pathData="M-14.5,0a14.5,14.5 0 1,0 29,0a14.5,14.5 0 1,0 -29,0z" />
        </group>
        <group android:translateX="18" android:translateY="18">
            <path android:fillColor="#4002030c" android:pathData="M-14.5,2a14.5,14.5 0 1,0 29,0a14.5,14.5 0 1,0 -29,0z" />
            <path android:fillColor="@color/blue" android:pathData="M-14.5,0a14.5,14.5 0 1,0 29,0a14.5,14.5 0 1,0 -29,0z" />
            <path android:strokeColor="#990b3a57" android:strokeWidth="2.6" android:pathData="M-6.5,0a6.5,6.5 0 1,0 13,0a6.5,6.5 0 1,0 -13,0z" />
        </group>
    </group>
</vector>
