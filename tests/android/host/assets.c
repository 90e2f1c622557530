#include "assets.h"

#include "common.h"

// Nothing is behind a handle, but it must not be NULL.
static char handle;

void *asset_manager(void) {
    return &handle;
}

void *AAssetManager_fromJava(UNUSED void *env, UNUSED void *assets) {
    return &handle;
}

void *AAssetManager_open(UNUSED void *assets, const char *name, UNUSED int mode) {
    say("asset %s: not found", name);
    return NULL;
}

void *AAssetManager_openDir(UNUSED void *assets, UNUSED const char *name) {
    return &handle;
}

const char *AAssetDir_getNextFileName(UNUSED void *folder) {
    return NULL;
}

void AAssetDir_close(UNUSED void *folder) {
}

void AAsset_close(UNUSED void *asset) {
    die("%s, but no asset is open", __func__);
}

const void *AAsset_getBuffer(UNUSED void *asset) {
    die("%s, but no asset is open", __func__);
}

int64_t AAsset_getLength64(UNUSED void *asset) {
    die("%s, but no asset is open", __func__);
}
