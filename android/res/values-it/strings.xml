<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="name">Quattro in orbita</string>
</resources>
