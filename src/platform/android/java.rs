//! The few calls that only Java has. Each signature and constant is as in `core/api/current.txt` of
//! Android's `frameworks/base`, and none is newer than API 30 unless it says so.

use std::sync::OnceLock;

use jni::{
    Env, JavaVM,
    errors::Result,
    jni_sig, jni_str,
    objects::{Global, JObject, JString},
    sys,
};

use crate::view::shell::Touch;

static ACTIVITY: OnceLock<Global<JObject>> = OnceLock::new();

/// Calls a method by its name and signature, and returns early if Java throws.
macro_rules! call {
    ($env:ident, $on:expr, $name:literal, $signature:literal $(, $argument:expr)*) => {
        $env.call_method($on, jni::jni_str!($name), jni::jni_sig!($signature), &[$($argument.into()),*])?
    };
}
pub(super) use call;

/// Keeps the activity for the calls below.
///
/// # Safety
///
/// `vm` must be the process's VM, and `activity` a live reference in it.
#[expect(unsafe_code, reason = "both come as raw pointers")]
pub unsafe fn init(vm: *mut sys::JavaVM, activity: sys::jobject) {
    // SAFETY: the caller vouches for both, and a `JObject` never deletes its reference.
    let kept = unsafe {
        JavaVM::from_raw(vm).attach_current_thread(|env| env.new_global_ref(JObject::from_raw(env, activity)))
    };
    _ = kept.map(|activity| ACTIVITY.set(activity));
}

/// Runs `work` with the activity, and gives `None` if Java threw. Its local references are freed afterwards.
pub fn with_activity<T>(work: impl FnOnce(&mut Env, &JObject) -> Result<T>) -> Option<T> {
    let activity = ACTIVITY.get()?;
    JavaVM::singleton().ok()?.attach_current_thread(|env| work(env, activity)).ok()
}

pub fn text_of(env: &mut Env, string: JObject) -> Result<String> {
    env.cast_local::<JString>(string)?.try_to_string(env)
}

/// Shows the launcher, and keeps the game as it is.
pub fn move_to_back() {
    with_activity(|env, activity| call!(env, activity, "moveTaskToBack", "(Z)Z", true).z());
}

/// Whether the device claims to have Vulkan 1.1.
pub fn has_vulkan() -> bool {
    // `PackageManager.FEATURE_VULKAN_HARDWARE_VERSION`, whose version is encoded as Vulkan's own.
    const FEATURE: &str = "android.hardware.vulkan.version";
    const VULKAN_1_1: i32 = 0x0040_1000;
    let answer = with_activity(|env, activity| {
        let packages =
            call!(env, activity, "getPackageManager", "()Landroid/content/pm/PackageManager;").l()?;
        let feature = env.new_string(FEATURE)?;
        call!(env, packages, "hasSystemFeature", "(Ljava/lang/String;I)Z", &feature, VULKAN_1_1).z()
    });
    answer.unwrap_or(false)
}

/// The owner's settings, and what covers the window.
#[derive(Clone, PartialEq)]
pub struct Device {
    /// The physical pixels under a bar or a cut-out: left, top, right and bottom.
    pub insets: [i32; 4],
    pub is_night: bool,
    pub font_scale: f32,
    pub has_animations: bool,
    pub has_high_contrast: bool,
    /// Language tags with commas between, most wanted first.
    pub languages: String,
}

/// `sdk` is the phone's API level.
pub fn device(sdk: i32) -> Option<Device> {
    // `Configuration.UI_MODE_NIGHT_MASK` and `UI_MODE_NIGHT_NO`.
    const NIGHT_MASK: i32 = 0x30;
    const NIGHT_NO: i32 = 0x10;
    let has_high_contrast = with_activity(has_high_contrast_text) == Some(true)
        || sdk >= 34 && with_activity(contrast).is_some_and(|contrast| contrast > 0.0);
    with_activity(|env, activity| {
        let animator = jni_str!("android/animation/ValueAnimator");
        let resources = call!(env, activity, "getResources", "()Landroid/content/res/Resources;").l()?;
        let config =
            call!(env, resources, "getConfiguration", "()Landroid/content/res/Configuration;").l()?;
        let locales = call!(env, &config, "getLocales", "()Landroid/os/LocaleList;").l()?;
        let languages = call!(env, locales, "toLanguageTags", "()Ljava/lang/String;").l()?;
        Ok(Device {
            insets: insets(env, activity)?,
            is_night: env.get_field(&config, jni_str!("uiMode"), jni_sig!("I"))?.i()? & NIGHT_MASK
                != NIGHT_NO,
            font_scale: env.get_field(&config, jni_str!("fontScale"), jni_sig!("F"))?.f()?,
            has_animations: env
                .call_static_method(animator, jni_str!("areAnimatorsEnabled"), jni_sig!("()Z"), &[])?
                .z()?,
            has_high_contrast,
            languages: text_of(env, languages)?,
        })
    })
}

/// `Settings.Secure.ACCESSIBILITY_HIGH_TEXT_CONTRAST_ENABLED`. The constant is hidden, but apps may read the setting.
fn has_high_contrast_text(env: &mut Env, activity: &JObject) -> Result<bool> {
    let resolver = call!(env, activity, "getContentResolver", "()Landroid/content/ContentResolver;").l()?;
    let (class, name) =
        (jni_str!("android/provider/Settings$Secure"), env.new_string("high_text_contrast_enabled")?);
    let signature = jni_sig!("(Landroid/content/ContentResolver;Ljava/lang/String;I)I");
    let arguments = [(&resolver).into(), (&name).into(), 0.into()];
    Ok(env.call_static_method(class, jni_str!("getInt"), signature, &arguments)?.i()? != 0)
}

/// The colour contrast that the owner has chosen, where 0 is the usual one. From API 34.
fn contrast(env: &mut Env, activity: &JObject) -> Result<f32> {
    let manager = service(env, activity, "uimode")?;
    call!(env, manager, "getContrast", "()F").f()
}

fn insets(env: &mut Env, activity: &JObject) -> Result<[i32; 4]> {
    let mut types = 0;
    for name in [jni_str!("systemBars"), jni_str!("displayCutout")] {
        types |= env
            .call_static_method(jni_str!("android/view/WindowInsets$Type"), name, jni_sig!("()I"), &[])?
            .i()?;
    }
    let manager = call!(env, activity, "getWindowManager", "()Landroid/view/WindowManager;").l()?;
    let metrics = call!(env, manager, "getCurrentWindowMetrics", "()Landroid/view/WindowMetrics;").l()?;
    let all = call!(env, metrics, "getWindowInsets", "()Landroid/view/WindowInsets;").l()?;
    let insets = call!(env, all, "getInsets", "(I)Landroid/graphics/Insets;", types).l()?;
    let mut side = |name| env.get_field(&insets, name, jni_sig!("I"))?.i();
    Ok([side(jni_str!("left"))?, side(jni_str!("top"))?, side(jni_str!("right"))?, side(jni_str!("bottom"))?])
}

/// Makes the bars' icons dark, for a light ground, or light again. Only for Java's main thread.
pub fn set_light_bars(is_light: bool) {
    // `WindowInsetsController.APPEARANCE_LIGHT_STATUS_BARS` and `APPEARANCE_LIGHT_NAVIGATION_BARS`.
    const LIGHT_BARS: i32 = 0x8 | 0x10;
    with_activity(|env, activity| {
        let window = call!(env, activity, "getWindow", "()Landroid/view/Window;").l()?;
        let bars =
            call!(env, window, "getInsetsController", "()Landroid/view/WindowInsetsController;").l()?;
        call!(
            env,
            bars,
            "setSystemBarsAppearance",
            "(II)V",
            if is_light { LIGHT_BARS } else { 0 },
            LIGHT_BARS
        )
        .v()
    });
}

/// Gives haptic feedback, if the system's setting allows it. Only for Java's main thread, as `View.java`
/// is marked `@UiThread`.
pub fn feel(touch: Touch) {
    // `HapticFeedbackConstants.VIRTUAL_KEY`, `REJECT` and `LONG_PRESS`: a click, a double one and a heavy
    // one. `CONFIRM` is the same click as the first, and would not set a win apart.
    let effect: i32 = match touch {
        Touch::Placed => 1,
        Touch::Refused => 17,
        Touch::Won => 0,
    };
    with_activity(|env, activity| {
        let window = call!(env, activity, "getWindow", "()Landroid/view/Window;").l()?;
        let view = call!(env, window, "getDecorView", "()Landroid/view/View;").l()?;
        call!(env, view, "performHapticFeedback", "(I)Z", effect).z()
    });
}

/// `name` is the value of a constant such as `Context.CLIPBOARD_SERVICE`.
fn service<'local>(env: &mut Env<'local>, activity: &JObject, name: &str) -> Result<JObject<'local>> {
    let name = env.new_string(name)?;
    call!(env, activity, "getSystemService", "(Ljava/lang/String;)Ljava/lang/Object;", &name).l()
}

/// Whether the text is now on the clipboard.
pub fn copy(text: &str) -> bool {
    let done = with_activity(|env, activity| {
        let (clipboard, text) = (service(env, activity, "clipboard")?, env.new_string(text)?);
        call!(env, clipboard, "setText", "(Ljava/lang/CharSequence;)V", &text).v()
    });
    done.is_some()
}

pub fn paste() -> Option<String> {
    with_activity(|env, activity| {
        let clipboard = service(env, activity, "clipboard")?;
        let text = call!(env, clipboard, "getText", "()Ljava/lang/CharSequence;").l()?;
        let text = call!(env, text, "toString", "()Ljava/lang/String;").l()?;
        text_of(env, text)
    })
}
