// The desktop game on a virtual X server, for what goes between it and the browser.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

// The middle of the right half of the footer, in a window of 400 by 760.
const NEXT_STEP = "300 717";
// Longer than a double tap, so that each click counts.
const POLL_MS = 500;

// Opens a link, types the move and sends it. Gives what the clipboard then holds.
export async function answerOnDesktop(t, text, move) {
  const folder = mkdtempSync(join(tmpdir(), "orbita-save-"));
  const server = spawn("Xvfb", ["-displayfd", "1", "-noreset", "-screen", "0", "400x760x24"]);
  const env = { ...process.env, WAYLAND_DISPLAY: "", DISPLAY: `:${parseInt(await once(server.stdout, "data"))}` };
  const flags = ["--size", "400x760", "--lang", "en", "--data-dir", folder, "--open", text];
  const game = spawn(join(process.env.TARGET_DIR, "debug/orbita"), flags, { env, stdio: "ignore" });
  t.after(() => (game.kill(), server.kill(), rmSync(folder, { recursive: true, force: true, maxRetries: 5 })));

  function run(program, words) {
    try {
      return String(execFileSync(program, words.split(" "), { env, stdio: "pipe", timeout: 5000 }));
    } catch {
      // The window, or the text, is not there yet.
      return "";
    }
  }
  // Out of turn, the keys and the button do nothing, so both are repeated until the clipboard has the link.
  for (let tries = 0; tries < 360; tries++) {
    run("xdotool", "search --class orbita windowfocus");
    run("xdotool", `type ${move}`);
    run("xdotool", `mousemove ${NEXT_STEP} click 1`);
    await sleep(POLL_MS);
    const copied = run("xclip", "-out -selection clipboard");
    if (copied) return copied;
  }
  throw new Error("the desktop game sent nothing");
}
