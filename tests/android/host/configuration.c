// AConfiguration: the phone's settings at one moment. The constants are those of android/configuration.h, as
// the ndk-sys crate has them.
#include "phone.h"

#include <ctype.h>

enum {
    KEYBOARD_NOKEYS = 1,
    KEYSHIDDEN_SOFT = 3,
    NAVHIDDEN_YES = 2,
    NAVIGATION_NONAV = 1,
    ORIENTATION_PORT = 1,
    SCREENLONG_YES = 2,
    SCREENSIZE_NORMAL = 2,
    TOUCHSCREEN_FINGER = 3,
    UI_MODE_NIGHT_NO = 1,
    UI_MODE_NIGHT_YES = 2,
    UI_MODE_TYPE_NORMAL = 1,
    NO_NETWORK = 0,
    CODE_LENGTH = 2,
};

typedef struct {
    int density, sdk;
    bool night;
    char language[CODE_LENGTH], country[CODE_LENGTH];
} Configuration;

Configuration *AConfiguration_new(void) {
    return allocate(sizeof(Configuration));
}

void AConfiguration_delete(Configuration *configuration) {
    free(configuration);
}

void AConfiguration_copy(Configuration *to, const Configuration *from) {
    *to = *from;
}

void AConfiguration_fromAssetManager(Configuration *configuration, UNUSED void *assets) {
    *configuration = (Configuration){.density = phone.density, .sdk = phone.sdk, .night = phone.night};
    const char *tags = phone.language;
    memcpy(configuration->language, tags, CODE_LENGTH);
    const char *rest = tags + CODE_LENGTH;
    if (rest[0] == '-' && isupper(rest[1]) && isupper(rest[2])) {
        memcpy(configuration->country, rest + 1, CODE_LENGTH);
    }
}

void AConfiguration_getLanguage(const Configuration *configuration, char *code) {
    memcpy(code, configuration->language, CODE_LENGTH);
}

void AConfiguration_getCountry(const Configuration *configuration, char *code) {
    memcpy(code, configuration->country, CODE_LENGTH);
}

#define GETTER(name, value)                                                                                  \
    int AConfiguration_get##name(UNUSED const Configuration *configuration) {                                \
        return value;                                                                                        \
    }

GETTER(Density, configuration->density)
GETTER(SdkVersion, configuration->sdk)
GETTER(UiModeNight, configuration->night ? UI_MODE_NIGHT_YES : UI_MODE_NIGHT_NO)

// android-activity links these to print a configuration, and nothing acts on them.
GETTER(Keyboard, KEYBOARD_NOKEYS)
GETTER(KeysHidden, KEYSHIDDEN_SOFT)
GETTER(Mcc, NO_NETWORK)
GETTER(Mnc, NO_NETWORK)
GETTER(NavHidden, NAVHIDDEN_YES)
GETTER(Navigation, NAVIGATION_NONAV)
GETTER(Orientation, ORIENTATION_PORT)
GETTER(ScreenLong, SCREENLONG_YES)
GETTER(ScreenSize, SCREENSIZE_NORMAL)
GETTER(Touchscreen, TOUCHSCREEN_FINGER)
GETTER(UiModeType, UI_MODE_TYPE_NORMAL)
