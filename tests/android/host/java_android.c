// Android's own classes. The signatures and constants are from AOSP's frameworks/base, not from the game:
// api/current.txt of API 29 and, for the insets, these of API 30 in core/java/android/view: Window.java,
// WindowInsets.java, WindowInsetsController.java, WindowManagerImpl.java and WindowMetrics.java.
#include "java_android.h"

#include "java.h"
#include "java_threads.h"

#include <unistd.h>

#define ANIMATOR "android/animation/ValueAnimator"
#define APPLICATION "android/app/Application"
#define ASSET_MANAGER "android/content/res/AssetManager"
#define BINDER "android/os/IBinder"
#define CLIPBOARD "android/content/ClipboardManager"
#define CONFIGURATION "android/content/res/Configuration"
#define INPUT_DEVICE "android/view/InputDevice"
#define INPUT_METHODS "android/view/inputmethod/InputMethodManager"
#define INSETS "android/graphics/Insets"
#define INSETS_CONTROLLER "android/view/WindowInsetsController"
#define INSETS_TYPE "android/view/WindowInsets$Type"
#define KEY_MAP "android/view/KeyCharacterMap"
#define LOCALE_LIST "android/os/LocaleList"
#define PACKAGE_MANAGER "android/content/pm/PackageManager"
#define RESOURCES "android/content/res/Resources"
#define SECURE_SETTINGS "android/provider/Settings$Secure"
#define UI_MODES "android/app/UiModeManager"
#define VIEW "android/view/View"
#define WINDOW "android/view/Window"
#define WINDOW_INSETS "android/view/WindowInsets"
#define WINDOW_MANAGER "android/view/WindowManager"
#define WINDOW_METRICS "android/view/WindowMetrics"

enum {
    // Configuration
    UI_MODE_TYPE_NORMAL = 0x01,
    UI_MODE_NIGHT_NO = 0x10,
    UI_MODE_NIGHT_YES = 0x20,
    // WindowInsets.Type, whose values are not part of the API
    STATUS_BARS = 1 << 0,
    NAVIGATION_BARS = 1 << 1,
    CAPTION_BAR = 1 << 2,
    DISPLAY_CUTOUT = 1 << 7,
    SYSTEM_BARS = STATUS_BARS | NAVIGATION_BARS | CAPTION_BAR,
    // WindowInsetsController
    APPEARANCE_LIGHT_STATUS_BARS = 8,
    APPEARANCE_LIGHT_NAVIGATION_BARS = 16,
    LIGHT_BARS = APPEARANCE_LIGHT_STATUS_BARS | APPEARANCE_LIGHT_NAVIGATION_BARS,
    // PackageManager.FEATURE_VULKAN_HARDWARE_VERSION
    VULKAN_1_1 = 0x401000,
    VULKAN_1_3 = 0x403000,
};

static const Value NOTHING;

JavaState java_state;

const Class ANDROID_CLASSES[] = {
    {.name = CONTEXT},
    {.name = APPLICATION, .parent = CONTEXT},
    {.name = ACTIVITY_CLASS, .parent = CONTEXT},
    {.name = "android/app/NativeActivity", .parent = ACTIVITY_CLASS},
    {.name = ASSET_MANAGER},
    {.name = BINDER},
    {.name = CLIPBOARD},
    {.name = CONFIGURATION},
    {.name = INPUT_DEVICE},
    {.name = INPUT_METHODS},
    {.name = INSETS},
    {.name = INSETS_CONTROLLER},
    {.name = INSETS_TYPE},
    {.name = ANIMATOR},
    {.name = RESOLVER},
    {.name = SECURE_SETTINGS},
    {.name = UI_MODES},
    {.name = KEY_MAP},
    {.name = LOCALE_LIST},
    {.name = PACKAGE_MANAGER},
    {.name = RESOURCES},
    {.name = VIEW},
    {.name = WINDOW},
    {.name = WINDOW_INSETS},
    {.name = WINDOW_MANAGER},
    {.name = WINDOW_METRICS},
    {0},
};

static Value input_method_service(UNUSED Call call) {
    return string_value("input_method");
}

static Value system_service(Call call) {
    if (same(text_argument(call, 0), "clipboard")) {
        return (Value){.object = new_object(CLIPBOARD, NULL)};
    }
    if (same(text_argument(call, 0), "input_method")) {
        return (Value){.object = new_object(INPUT_METHODS, NULL)};
    }
    return same(text_argument(call, 0), "uimode") ? (Value){.object = new_object(UI_MODES, NULL)} : NOTHING;
}

static Value animators_enabled(UNUSED Call call) {
    return (Value){.integer = phone.animations};
}

static Value secure_setting(Call call) {
    bool is_contrast = same(text_argument(call, 1), "high_text_contrast_enabled");
    return is_contrast ? (Value){.integer = phone.text_contrast} : call.arguments[2];
}

static Value contrast(UNUSED Call call) {
    if (phone.sdk < 34) {
        fault("UiModeManager.getContrast before API 34");
    }
    return (Value){.real = (float)phone.contrast};
}

static Value move_task_to_back(UNUSED Call call) {
    java_state.moved_to_back++;
    return (Value){.integer = true};
}

static Value has_system_feature(Call call) {
    while (phone.stall) {
        sleep(1);
    }
    int version = phone.gpu == GPU_VULKAN ? VULKAN_1_3 : VULKAN_1_1;
    bool is_vulkan = same(text_argument(call, 0), "android.hardware.vulkan.version");
    return (Value){.integer = is_vulkan && phone.gpu != GPU_GLES && call.arguments[1].integer <= version};
}

static Value ui_mode(UNUSED Call call) {
    return (Value){.integer = UI_MODE_TYPE_NORMAL | (phone.night ? UI_MODE_NIGHT_YES : UI_MODE_NIGHT_NO)};
}

static Value font_scale(UNUSED Call call) {
    return (Value){.real = phone.font_scale};
}

static Value language_tags(UNUSED Call call) {
    return string_value(phone.language);
}

static Value get_clipboard(UNUSED Call call) {
    return string_value(java_state.clipboard);
}

static Value set_clipboard(Call call) {
    java_state.clipboard = text_argument(call, 0);
    return NOTHING;
}

static Value system_bars(UNUSED Call call) {
    return (Value){.integer = SYSTEM_BARS};
}

static Value display_cutout(UNUSED Call call) {
    return (Value){.integer = DISPLAY_CUTOUT};
}

static int larger(int a, int b) {
    return a > b ? a : b;
}

static Value get_insets(Call call) {
    int64_t types = call.arguments[0].integer;
    Sides bars = (types & SYSTEM_BARS) == SYSTEM_BARS ? phone.bars : (Sides){0};
    Sides cutout = types & DISPLAY_CUTOUT ? phone.cutout : (Sides){0};
    Object *result = new_object(INSETS, NULL);
    result->insets = (Sides){
        .left = larger(bars.left, cutout.left),
        .top = larger(bars.top, cutout.top),
        .right = larger(bars.right, cutout.right),
        .bottom = larger(bars.bottom, cutout.bottom),
    };
    return (Value){.object = result};
}

static Value left_inset(Call call) {
    return (Value){.integer = call.self->insets.left};
}

static Value top_inset(Call call) {
    return (Value){.integer = call.self->insets.top};
}

static Value right_inset(Call call) {
    return (Value){.integer = call.self->insets.right};
}

static Value bottom_inset(Call call) {
    return (Value){.integer = call.self->insets.bottom};
}

static Value set_bars_appearance(Call call) {
    static int64_t appearance;
    int64_t mask = call.arguments[1].integer;
    appearance = (appearance & ~mask) | (call.arguments[0].integer & mask);
    java_state.light_bars = (appearance & LIGHT_BARS) == LIGHT_BARS;
    return NOTHING;
}

static Value perform_haptic_feedback(Call call) {
    java_state.last_haptic = (int)call.arguments[0].integer;
    java_state.haptics++;
    return (Value){.integer = true};
}

const Member ANDROID_MEMBERS[] = {
    {CONTEXT, "getAssets", "()L" ASSET_MANAGER ";", NULL, 0},
    {CONTEXT, "getPackageManager", "()L" PACKAGE_MANAGER ";", NULL, 0},
    {CONTEXT, "getResources", "()L" RESOURCES ";", NULL, 0},
    {CONTEXT, "getSystemService", "(" STRING ")Ljava/lang/Object;", system_service, 0},
    {CONTEXT, "getContentResolver", "()L" RESOLVER ";", NULL, 0},
    {ACTIVITY_CLASS, "getApplication", "()L" APPLICATION ";", NULL, 0},
    {ACTIVITY_CLASS, "getWindow", "()L" WINDOW ";", NULL, 0},
    {ACTIVITY_CLASS, "getWindowManager", "()L" WINDOW_MANAGER ";", NULL, 0},
    {ACTIVITY_CLASS, "moveTaskToBack", "(Z)Z", move_task_to_back, 0},
    {PACKAGE_MANAGER, "hasSystemFeature", "(" STRING "I)Z", has_system_feature, 0},

    {RESOURCES, "getConfiguration", "()L" CONFIGURATION ";", NULL, 0},
    {CONFIGURATION, "fontScale", "F", font_scale, 0},
    {CONFIGURATION, "uiMode", "I", ui_mode, 0},
    {CONFIGURATION, "getLocales", "()L" LOCALE_LIST ";", NULL, 0},
    {LOCALE_LIST, "toLanguageTags", "()" STRING, language_tags, 0},

    {ANIMATOR, "areAnimatorsEnabled", "()Z", animators_enabled, STATIC},
    {SECURE_SETTINGS, "getInt", "(L" RESOLVER ";" STRING "I)I", secure_setting, STATIC},
    {UI_MODES, "getContrast", "()F", contrast, 0},

    {CLIPBOARD, "getText", "()Ljava/lang/CharSequence;", get_clipboard, 0},
    {CLIPBOARD, "setText", "(Ljava/lang/CharSequence;)V", set_clipboard, 0},

    {WINDOW_MANAGER, "getCurrentWindowMetrics", "()L" WINDOW_METRICS ";", NULL, 0},
    {WINDOW_METRICS, "getWindowInsets", "()L" WINDOW_INSETS ";", NULL, 0},
    {WINDOW_INSETS, "getInsets", "(I)L" INSETS ";", get_insets, 0},
    {INSETS_TYPE, "displayCutout", "()I", display_cutout, STATIC},
    {INSETS_TYPE, "systemBars", "()I", system_bars, STATIC},
    {INSETS, "left", "I", left_inset, 0},
    {INSETS, "top", "I", top_inset, 0},
    {INSETS, "right", "I", right_inset, 0},
    {INSETS, "bottom", "I", bottom_inset, 0},

    // These reach into the view hierarchy, which has no locks.
    {WINDOW, "getInsetsController", "()L" INSETS_CONTROLLER ";", NULL, MAIN_THREAD_ONLY},
    {INSETS_CONTROLLER, "setSystemBarsAppearance", "(II)V", set_bars_appearance, MAIN_THREAD_ONLY},
    {VIEW, "performHapticFeedback", "(I)Z", perform_haptic_feedback, MAIN_THREAD_ONLY},

    // android-activity's, for the soft keyboard and for the characters of keys.
    {CONTEXT, "INPUT_METHOD_SERVICE", STRING, input_method_service, STATIC},
    {WINDOW, "getDecorView", "()L" VIEW ";", NULL, 0},
    {VIEW, "getWindowToken", "()L" BINDER ";", NULL, 0},
    {INPUT_METHODS, "hideSoftInputFromWindow", "(L" BINDER ";I)Z", NULL, 0},
    {INPUT_METHODS, "showSoftInput", "(L" VIEW ";I)Z", NULL, 0},
    {INPUT_DEVICE, "getDevice", "(I)L" INPUT_DEVICE ";", NULL, STATIC},
    {INPUT_DEVICE, "getKeyCharacterMap", "()L" KEY_MAP ";", NULL, 0},
    {KEY_MAP, "get", "(II)I", NULL, 0},
    {KEY_MAP, "getDeadChar", "(II)I", NULL, STATIC},
    {KEY_MAP, "getKeyboardType", "()I", NULL, 0},
    {0},
};
