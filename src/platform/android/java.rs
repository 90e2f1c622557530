//! The few calls that only Java has.

use bevy::android::android_activity::AndroidApp;
use jni::{
    JNIEnv, JavaVM,
    errors::Result,
    objects::{JObject, JString},
};

/// `None` if Java threw.
#[expect(unsafe_code, reason = "the VM and the activity come as raw pointers")]
fn with_activity<T>(app: &AndroidApp, work: impl FnOnce(&mut JNIEnv, &JObject) -> Result<T>) -> Option<T> {
    // SAFETY: android-activity keeps both valid while `android_main` runs, which here is until the
    // process ends. The reference to the activity is borrowed, and a `JObject` never deletes one.
    let (vm, activity) = unsafe {
        (JavaVM::from_raw(app.vm_as_ptr().cast()).ok()?, JObject::from_raw(app.activity_as_ptr().cast()))
    };
    let mut env = vm.attach_current_thread().ok()?;
    let result = env.with_local_frame(16, |env| work(env, &activity));
    // A pending exception would abort the next call.
    let _ = env.exception_clear();
    result.ok()
}

/// Shows the launcher, and keeps the game as it is.
pub fn move_to_back(app: &AndroidApp) {
    with_activity(app, |env, activity| {
        env.call_method(activity, "moveTaskToBack", "(Z)Z", &[true.into()])?.z()
    });
}

pub fn is_destroyed(app: &AndroidApp) -> bool {
    with_activity(app, |env, activity| env.call_method(activity, "isDestroyed", "()Z", &[])?.z())
        .unwrap_or(false)
}

pub fn has_vulkan(app: &AndroidApp) -> bool {
    const VULKAN_1_1: i32 = 0x0040_1000;
    let answer = with_activity(app, |env, activity| {
        let packages = env
            .call_method(activity, "getPackageManager", "()Landroid/content/pm/PackageManager;", &[])?
            .l()?;
        let feature = env.new_string("android.hardware.vulkan.version")?;
        env.call_method(
            packages,
            "hasSystemFeature",
            "(Ljava/lang/String;I)Z",
            &[(&feature).into(), VULKAN_1_1.into()],
        )?
        .z()
    });
    answer.unwrap_or(false)
}

/// Whether night mode is off, and the factor by which the owner wants text enlarged.
pub fn appearance(app: &AndroidApp) -> Option<(bool, f32)> {
    const NIGHT_MASK: i32 = 0x30;
    const NIGHT_NO: i32 = 0x10;
    with_activity(app, |env, activity| {
        let resources =
            env.call_method(activity, "getResources", "()Landroid/content/res/Resources;", &[])?.l()?;
        let config = env
            .call_method(resources, "getConfiguration", "()Landroid/content/res/Configuration;", &[])?
            .l()?;
        let mode = env.get_field(&config, "uiMode", "I")?.i()?;
        Ok((mode & NIGHT_MASK == NIGHT_NO, env.get_field(&config, "fontScale", "F")?.f()?))
    })
}

fn clipboard<'local>(env: &mut JNIEnv<'local>, activity: &JObject) -> Result<JObject<'local>> {
    let name = env.new_string("clipboard")?;
    env.call_method(
        activity,
        "getSystemService",
        "(Ljava/lang/String;)Ljava/lang/Object;",
        &[(&name).into()],
    )?
    .l()
}

pub fn copy(app: &AndroidApp, text: &str) -> bool {
    let done = with_activity(app, |env, activity| {
        let (clipboard, text) = (clipboard(env, activity)?, env.new_string(text)?);
        env.call_method(clipboard, "setText", "(Ljava/lang/CharSequence;)V", &[(&text).into()])?.v()
    });
    done.is_some()
}

pub fn paste(app: &AndroidApp) -> Option<String> {
    with_activity(app, |env, activity| {
        let clipboard = clipboard(env, activity)?;
        let text = env.call_method(clipboard, "getText", "()Ljava/lang/CharSequence;", &[])?.l()?;
        let text = JString::from(env.call_method(text, "toString", "()Ljava/lang/String;", &[])?.l()?);
        Ok(env.get_string(&text)?.into())
    })
}

/// Whether the share sheet opened. It does not tell what became of the text.
pub fn share(app: &AndroidApp, text: &str) -> bool {
    const INTENT: &str = "android/content/Intent";
    let done = with_activity(app, |env, activity| {
        let action = env.new_string("android.intent.action.SEND")?;
        let (kind, extra) = (env.new_string("text/plain")?, env.new_string("android.intent.extra.TEXT")?);
        let (text, intent) =
            (env.new_string(text)?, env.new_object(INTENT, "(Ljava/lang/String;)V", &[(&action).into()])?);
        env.call_method(
            &intent,
            "setType",
            "(Ljava/lang/String;)Landroid/content/Intent;",
            &[(&kind).into()],
        )?;
        env.call_method(
            &intent,
            "putExtra",
            "(Ljava/lang/String;Ljava/lang/String;)Landroid/content/Intent;",
            &[(&extra).into(), (&text).into()],
        )?;
        let chooser = env
            .call_static_method(
                INTENT,
                "createChooser",
                "(Landroid/content/Intent;Ljava/lang/CharSequence;)Landroid/content/Intent;",
                &[(&intent).into(), (&JObject::null()).into()],
            )?
            .l()?;
        env.call_method(activity, "startActivity", "(Landroid/content/Intent;)V", &[(&chooser).into()])?.v()
    });
    done.is_some()
}
