// AAssetManager. The game's assets are in its library, so every one that it asks the APK for is missing.
#pragma once

void *asset_manager(void);
