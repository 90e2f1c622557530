//! What passes between the game and other apps: links that come in, the share sheet, and the document picker.
//!
//! The activity's class, `android/GameActivity.smali`, keeps what Android hands it until [`collect`] takes it.

use std::{
    fs::File,
    io::{ErrorKind, Write},
    mem::ManuallyDrop,
    os::fd::FromRawFd,
    sync::Mutex,
    thread,
};

use jni::{Env, errors::Result, jni_sig, jni_str, objects::JObject};

use super::java::{call, text_of, with_activity};
use crate::{
    model::GameId,
    platform::native::{backups, inbox},
    play::{Save, SaveEdit},
    view::shell::{FileTrouble, Reply, Request},
};

/// The request code of the document picker. A larger code is that of a shared move, plus its game's number.
const PICKER: i32 = 1;
const ACTION_SEND: &str = "android.intent.action.SEND";
const EXTRA_TEXT: &str = "android.intent.extra.TEXT";
/// What a link with the app's own scheme has before its address.
const SCHEME: &str = "orbita://";

/// The request that the picker is open for. A new process has none.
static PICKING: Mutex<Option<Request>> = Mutex::new(None);

/// Takes the intent and the result that have come, if any. Only for Java's main thread.
pub fn collect() {
    if let Some(text) = with_activity(incoming_text).flatten() {
        inbox::reply(Reply::Link(text));
    }
    match with_activity(|env, activity| call!(env, activity, "takeRequest", "()I").i()) {
        Some(PICKER) => use_document(),
        Some(code) if code > PICKER => inbox::post(move |world| {
            let game = world.resource::<Save>().data().numbered((code - PICKER).cast_unsigned());
            world.write_message_batch(game.map(|record| SaveEdit::NoteSent(record.id)));
        }),
        _ => {}
    }
}

/// The text that another app has shared, or the link that was tapped.
fn incoming_text(env: &mut Env, activity: &JObject) -> Result<Option<String>> {
    // `Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY`: Recents hands over the task's first intent again.
    const FROM_RECENTS: i32 = 0x0010_0000;
    let intent = call!(env, activity, "takeIntent", "()Landroid/content/Intent;").l()?;
    if intent.is_null() || call!(env, &intent, "getFlags", "()I").i()? & FROM_RECENTS != 0 {
        return Ok(None);
    }
    let action = call!(env, &intent, "getAction", "()Ljava/lang/String;").l()?;
    if text_of(env, action)? != ACTION_SEND {
        let link = call!(env, &intent, "getDataString", "()Ljava/lang/String;").l()?;
        let link = if link.is_null() { String::new() } else { text_of(env, link)? };
        // A link to the site without an address only opens the app.
        let address = link.strip_prefix(SCHEME).or(link.split_once('#').map(|(_, address)| address));
        return Ok(address.filter(|address| !address.is_empty()).map(String::from));
    }
    let name = env.new_string(EXTRA_TEXT)?;
    let text =
        call!(env, &intent, "getCharSequenceExtra", "(Ljava/lang/String;)Ljava/lang/CharSequence;", &name)
            .l()?;
    if text.is_null() {
        return Ok(Some(String::new()));
    }
    let text = call!(env, text, "toString", "()Ljava/lang/String;").l()?;
    text_of(env, text).map(Some)
}

fn new_intent<'local>(
    env: &mut Env<'local>,
    action: &str,
    kind: &str,
    extra: Option<[&str; 2]>,
) -> Result<JObject<'local>> {
    let (action, kind) = (env.new_string(action)?, env.new_string(kind)?);
    let intent = env.new_object(
        jni_str!("android/content/Intent"),
        jni_sig!("(Ljava/lang/String;)V"),
        &[(&action).into()],
    )?;
    call!(env, &intent, "setType", "(Ljava/lang/String;)Landroid/content/Intent;", &kind);
    if let Some([name, value]) = extra {
        let (name, value) = (env.new_string(name)?, env.new_string(value)?);
        call!(
            env,
            &intent,
            "putExtra",
            "(Ljava/lang/String;Ljava/lang/String;)Landroid/content/Intent;",
            &name,
            &value
        );
    }
    Ok(intent)
}

/// Whether the share sheet opened. If the text is a move in `game`, that counts as sent once an app is chosen for it.
pub fn share(text: &str, game: Option<GameId>) -> bool {
    // `PendingIntent.FLAG_ONE_SHOT` and `FLAG_IMMUTABLE`.
    const ONCE: i32 = 1 << 30 | 1 << 26;
    let class = jni_str!("android/content/Intent");
    let done = with_activity(|env, activity| {
        let intent = new_intent(env, ACTION_SEND, "text/plain", Some([EXTRA_TEXT, text]))?;
        let (untitled, mut when_chosen) = (JObject::null(), JObject::null());
        if let Some(game) = game {
            let (code, empty) =
                (PICKER + game.number.cast_signed(), env.new_object(class, jni_sig!("()V"), &[])?);
            let result = call!(
                env,
                activity,
                "createPendingResult",
                "(ILandroid/content/Intent;I)Landroid/app/PendingIntent;",
                code,
                &empty,
                ONCE
            );
            when_chosen =
                call!(env, result.l()?, "getIntentSender", "()Landroid/content/IntentSender;").l()?;
        }
        let signature = jni_sig!(
            "(Landroid/content/Intent;Ljava/lang/CharSequence;Landroid/content/IntentSender;)Landroid/content/Intent;"
        );
        let arguments = [(&intent).into(), (&untitled).into(), (&when_chosen).into()];
        let chooser = env.call_static_method(class, jni_str!("createChooser"), signature, &arguments)?.l()?;
        call!(env, activity, "startActivity", "(Landroid/content/Intent;)V", &chooser).v()
    });
    done.is_some()
}

/// Opens the document picker, to write a backup or to read one.
pub fn pick(request: &Request) {
    _ = PICKING.lock().map(|mut picking| *picking = Some(request.clone()));
    let opened = with_activity(|env, activity| {
        let intent = if let Request::BackUp(_) = request {
            let title = ["android.intent.extra.TITLE", &backups::file_name()];
            new_intent(env, "android.intent.action.CREATE_DOCUMENT", "application/json", Some(title))?
        } else {
            // Apps that pass a file on do not agree on the type of JSON.
            new_intent(env, "android.intent.action.OPEN_DOCUMENT", "*/*", None)?
        };
        let openable = env.new_string("android.intent.category.OPENABLE")?;
        call!(env, &intent, "addCategory", "(Ljava/lang/String;)Landroid/content/Intent;", &openable);
        call!(env, activity, "startActivityForResult", "(Landroid/content/Intent;I)V", &intent, PICKER).v()
    });
    if opened.is_none() {
        inbox::reply(Reply::NoFile(FileTrouble::NotChosen));
    }
}

/// Writes or reads the document that was picked. That takes a thread, since its provider may use the network.
fn use_document() {
    let request = PICKING.lock().ok().and_then(|mut picking| picking.take());
    let uri = with_activity(|env, activity| {
        let answer = call!(env, activity, "getAnswer", "()Landroid/content/Intent;").l()?;
        let uri = call!(env, answer, "getDataString", "()Ljava/lang/String;").l()?;
        text_of(env, uri)
    });
    thread::spawn(move || {
        inbox::reply(match (request, uri) {
            (None, _) => Reply::NoFile(FileTrouble::Interrupted),
            (_, None) => Reply::NoFile(FileTrouble::NotChosen),
            (Some(Request::BackUp(json)), Some(uri)) => {
                let is_written = with_document(&uri, "wt", |file| write(file, &json)).is_some();
                backups::after_writing(json, is_written)
            }
            (_, Some(uri)) => backups::after_reading(with_document(&uri, "r", |file| backups::read(file))),
        });
    });
}

fn write(mut file: &File, json: &str) -> std::io::Result<()> {
    file.write_all(json.as_bytes())?;
    // A provider may hand over a pipe, which has nothing to sync.
    file.sync_all().or_else(|error| if error.kind() == ErrorKind::InvalidInput { Ok(()) } else { Err(error) })
}

/// Runs `work` on the open document. `None` if that fails, or the document's provider does.
fn with_document<T>(uri: &str, mode: &str, work: impl FnOnce(&File) -> std::io::Result<T>) -> Option<T> {
    with_activity(|env, activity| {
        let (uri, mode) = (env.new_string(uri)?, env.new_string(mode)?);
        let signature = jni_sig!("(Ljava/lang/String;)Landroid/net/Uri;");
        let uri = env
            .call_static_method(jni_str!("android/net/Uri"), jni_str!("parse"), signature, &[(&uri).into()])?
            .l()?;
        let resolver =
            call!(env, activity, "getContentResolver", "()Landroid/content/ContentResolver;").l()?;
        let document = call!(
            env,
            resolver,
            "openFileDescriptor",
            "(Landroid/net/Uri;Ljava/lang/String;)Landroid/os/ParcelFileDescriptor;",
            &uri,
            &mode
        )
        .l()?;
        // Java has to close it: a provider takes a descriptor that was detached for a failed write.
        let descriptor = call!(env, &document, "getFd", "()I").i()?;
        #[expect(unsafe_code, reason = "the file comes as a raw descriptor")]
        // SAFETY: it is open until the `close` below, and this `File` is never dropped.
        let done = work(&ManuallyDrop::new(unsafe { File::from_raw_fd(descriptor) }));
        call!(env, &document, "checkError", "()V");
        call!(env, &document, "close", "()V");
        Ok(done.ok())
    })?
}
