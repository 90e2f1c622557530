//! The page's side of the bridge, which `web/page/main.js` provides.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = orbitaPage)]
extern "C" {
    /// The address's settings and the browser's, as JSON.
    pub fn start() -> String;

    /// What has happened on the page since the last call, as a JSON list.
    #[wasm_bindgen(js_name = takeEvents)]
    pub fn take_events() -> String;

    /// Registers what to call when there is a new event.
    #[wasm_bindgen(js_name = onEvent)]
    pub fn on_event(wake: JsValue);

    /// Hands over what is on screen, as JSON.
    pub fn mirror(screen: &str);

    /// Hands over a save that storage does not hold, to be carried across a reload.
    pub fn carry(save: Option<String>);

    #[wasm_bindgen(js_name = hasStorage)]
    pub fn has_storage() -> bool;

    /// Copies the stored save to another key, and returns that key.
    #[wasm_bindgen(js_name = copySave, catch)]
    pub fn copy_save(stem: &str) -> Result<String, JsValue>;

    /// Moves the stored save to another key, and returns that key.
    #[wasm_bindgen(js_name = setSaveAside, catch)]
    pub fn set_save_aside() -> Result<String, JsValue>;

    /// The local date, in days from 1970. A wrong clock can make it negative.
    pub fn today() -> f64;

    /// Answers with a `copied` event.
    #[wasm_bindgen(js_name = copyLink)]
    pub fn copy_link(link: &str);

    /// Answers with a `copied` event.
    #[wasm_bindgen(js_name = copyMessage)]
    pub fn copy_message(message: &str, link: &str);

    /// Like [`send_link`] on a phone, and like [`copy_message`] elsewhere.
    pub fn share(message: &str, link: &str);

    /// Answers with a `link` event. `question` is the prompt to show if the browser will not read the
    /// clipboard.
    pub fn paste(question: &str);

    /// Answers with a `sent` or `declined` event after a share sheet, and otherwise with `copied`.
    #[wasm_bindgen(js_name = sendLink)]
    pub fn send_link(message: &str, link: &str);

    /// Answers with a `copied` event.
    #[wasm_bindgen(js_name = copyBackup)]
    pub fn copy_backup(json: &str);

    /// Remembers, in this browser, that the player was told that the save may be lost.
    #[wasm_bindgen(js_name = noteWarned)]
    pub fn note_warned();

    /// Answers with a `downloaded` event.
    #[wasm_bindgen(js_name = downloadBackup)]
    pub fn download_backup(json: &str);

    /// Asks for a file, and answers with a `backup` event.
    #[wasm_bindgen(js_name = chooseBackup)]
    pub fn choose_backup();

    /// Like [`paste`], with a `backup` event.
    #[wasm_bindgen(js_name = pasteBackup)]
    pub fn paste_backup(question: &str);

    /// Has the worker run a job, and returns the search's number. `done` is called once: with
    /// the answers, or with nothing if the search is stopped or the worker fails.
    pub fn search(job: &[u64], done: JsValue) -> u32;

    #[wasm_bindgen(js_name = stopSearch)]
    pub fn stop_search(number: u32);

    #[wasm_bindgen(js_name = playSound)]
    pub fn play_sound(samples: &[f32], rate: u32);

    /// The pattern is in milliseconds, on and off by turns.
    pub fn vibrate(pattern: &[u32]);

    /// Replaces the game by a plain message.
    pub fn crash(cause: &str);
}
