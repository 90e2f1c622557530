// The save as a file, out and in, and the request that the browser keep it.

import { LONGEST_BACKUP, copy, readClipboard } from "./links.js";

const KEEP_URL_MS = 60_000;

export function createBackups(today, send) {
  // Kept, since Safari drops a chooser that nothing refers to.
  const chooser = Object.assign(document.createElement("input"), { type: "file" });

  async function hand(blob) {
    // A file that cannot be read is as good as an empty one.
    const bytes = await blob.slice(0, LONGEST_BACKUP).arrayBuffer().catch(() => []);
    send({ backup: [...new Uint8Array(bytes)] });
  }
  chooser.onchange = () => chooser.files[0] && hand(chooser.files[0]);

  return {
    downloadBackup(json) {
      const href = URL.createObjectURL(new Blob([`${json}\n`], { type: "application/json" }));
      const download = `four-in-orbit-${new Date(today() * 86_400_000).toISOString().slice(0, 10)}.json`;
      Object.assign(document.createElement("a"), { href, download }).click();
      setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
      send("downloaded");
    },
    copyBackup: (json) => copy(json, "", send),
    chooseBackup() {
      // Or the same file again would be no change.
      chooser.value = "";
      chooser.click();
    },
    async pasteBackup(question) {
      const text = await readClipboard(question);
      if (text !== null) await hand(new Blob([text]));
    },
  };
}

const WARNED = "four-in-orbit.warned";
let hasAsked = false;

// Firefox would put the question to the player. The others decide by themselves.
export async function askToPersist({ has_progress }, send) {
  if (hasAsked || !has_progress) return;
  hasAsked = true;
  try {
    const isKept = await navigator.storage?.[navigator.userAgent.includes("Firefox/") ? "persisted" : "persist"]?.().catch(() => false);
    send({ fragile: !isKept && !localStorage.getItem(WARNED) });
  } catch {
    // Storage is blocked, and the game says so.
  }
}

export function noteWarned() {
  try {
    localStorage.setItem(WARNED, "1");
  } catch {
    // It is full, so the warning comes again.
  }
}
