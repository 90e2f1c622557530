<?xml version="1.0" encoding="utf-8"?>
<!-- Debian's framework resources are API 29's. Linked beside them, this package lends the game's
     manifest the names of newer attributes. Nothing of it is in the APK. -->
<manifest package="android" />
