// Loads the game, and is the page's side of the bridge in src/platform/web/page.rs.

import { offerApp } from "./app.js";
import { askToPersist, createBackups, noteWarned } from "./backups.js";
import { canvasSize, fitCanvas, prepareWebGl } from "./canvas.js";
import { followHistory } from "./history.js";
import { forwardKeys } from "./keys.js";
import { copyLink, copyMessage, followPastes, paste, sendLink, share, showUncopiedLink } from "./links.js";
import { createMirror } from "./mirror.js";
import init from "./orbita.js";
import { followPreferences, showTheme } from "./preferences.js";
import { recovery } from "./recovery.js";
import { createSearches } from "./searches.js";
import { allowSound, playSound, vibrate } from "./sound.js";
import { copySave, hasSave, hasStorage, setSaveAside } from "./storage.js";

const events = [];
let wake = () => {};

// Rust refuses JSON with half a surrogate pair in it, which pasted text can have.
const whole = (text) => new TextDecoder().decode(new TextEncoder().encode(text));
const toJson = (value) => JSON.stringify(value, (_, part) => (typeof part === "string" ? whole(part) : part));

function send(event) {
  events.push(event);
  wake();
}

function today() {
  const now = new Date();
  return Math.floor((now - now.getTimezoneOffset() * 60_000) / 86_400_000);
}

// A still screen draws nothing, and would go on showing yesterday.
// Returns a function that gives the day without working it out again, since the game asks in every frame.
function followTheDay() {
  let day = today();
  function look() {
    if (day === today()) return;
    day = today();
    wake();
  }
  setInterval(look, 1000);
  document.addEventListener("visibilitychange", look);
  return () => day;
}

// The size is built in, since a compressing host does not tell it.
async function showProgress(response, bytes) {
  const reader = response.body.getReader();
  let received = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    received += chunk.value.length;
    document.getElementById("progress").value = 0.02 + (0.9 * received) / bytes;
  }
  if (received !== bytes) throw new Error(`${received} of ${bytes} bytes`);
}

// Compiles as it arrives. A browser keeps the compiled code only for the host's own response, and
// takes that only with this type.
function compile(response) {
  const headers = { "Content-Type": "application/wasm" };
  const isTyped = response.headers.get("Content-Type") === headers["Content-Type"];
  return WebAssembly.compileStreaming(isTyped ? response : new Response(response.body, { headers }));
}

export async function load(download, bytes, showProblem) {
  const response = await download;
  if (!response?.ok) return showProblem("download");
  const steps = Promise.allSettled([showProgress(response.clone(), bytes), compile(response)]);
  const limit = prepareWebGl();
  if (!limit) return showProblem("webgl");
  const [arrived, compiled] = await steps;
  if (arrived.reason) return showProblem("download");

  let crashed = false;
  function crash(cause) {
    if (crashed || rescue.isUnderWay()) return;
    crashed = true;
    console.error(cause);
    showProblem("crash");
  }
  const rescue = recovery(crash);
  const mirror = createMirror(send);
  offerApp();
  const places = followHistory(send, hasSave() || Boolean(rescue.previous));
  const query = new URLSearchParams(location.search);

  globalThis.orbitaPage = {
    start: () =>
      toJson({
        seed: query.get("seed"),
        lang: query.get("lang"),
        entropy: crypto.getRandomValues(new Uint32Array(1))[0],
        languages: navigator.languages,
        size: canvasSize(),
        unsaved: rescue.previous,
        // Only Safari has this property. It is true on the Home Screen.
        safari: navigator.standalone === false,
      }),
    takeEvents() {
      places.noteHeard();
      return events.length > 0 ? toJson(events.splice(0)) : "[]";
    },
    onEvent: (callback) => (wake = callback),
    mirror(json) {
      if (crashed || rescue.isUnderWay()) return;
      const screen = JSON.parse(json);
      document.getElementById("cover").hidden = true;
      showTheme(screen);
      mirror.show(screen);
      showUncopiedLink(screen);
      places.show(screen);
      askToPersist(screen, send);
      allowSound(screen);
    },
    carry: rescue.carry,
    today: followTheDay(),
    copyLink: (link) => copyLink(link, send),
    copyMessage: (message, link) => copyMessage(message, link, send),
    share: (message, link) => share(message, link, send),
    paste: (question) => paste(question, send),
    sendLink: (message, link) => sendLink(message, link, send),
    ...createBackups(today, send),
    ...createSearches(),
    noteWarned,
    playSound,
    vibrate,
    hasStorage,
    copySave,
    setSaveAside,
    crash,
  };
  addEventListener("storage", () => send("storage"));
  const crashOnTrap = (error) => error instanceof WebAssembly.RuntimeError && crash(error);
  addEventListener("error", (event) => crashOnTrap(event.error));
  addEventListener("unhandledrejection", (event) => crashOnTrap(event.reason));
  forwardKeys(send);
  followPastes(send);
  followPreferences(send);
  if (compiled.reason) return crash(compiled.reason);
  await fitCanvas(limit, send);
  await init({ module_or_path: compiled.value }).catch(crash);
  // Only now, so that the game is not downloaded twice at once. Without it the game still plays.
  navigator.serviceWorker?.register("sw.js").then(({ active }) => active?.postMessage(import.meta.url), () => {});
}
