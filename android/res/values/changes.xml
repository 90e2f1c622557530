<?xml version="1.0" encoding="utf-8"?>
<resources>
    <!-- The changes of configuration that must not restart the activity. It is a number because API 29
         has no names for three of them, and a resource because the manifest takes no bare number.
         0x00007fff  mcc, mnc, locale, touchscreen, keyboard, keyboardHidden, navigation, orientation,
                     screenLayout, uiMode, screenSize, smallestScreenSize, density, layoutDirection, colorMode
         0x00008000  grammaticalGender
         0x10000000  fontWeightAdjustment
         0x40000000  fontScale
         0x80000000  assetsPaths -->
    <integer name="handled_changes">0xd000ffff</integer>
</resources>
