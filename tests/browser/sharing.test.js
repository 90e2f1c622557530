import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { SMALL, serve, setUp } from "./site.js";

const visit = await setUp();
const CALM = { ...SMALL, reducedMotion: "reduce" };
const withScript = (script) => ({ prepare: (context) => context.addInitScript(`if (location.host) (${script})()`) });

function refuseToCopy() {
  navigator.share = undefined;
  navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
}

test("the field for a link that could not be copied covers no button", async (t) => {
  const player = await visit(t, CALM, { address: "?lang=de#new/orbit-friend", ...withScript(refuseToCopy) });
  await player.type("b2");
  await player.press("send-move");
  const field = player.page.locator("#link");
  await field.waitFor();
  const [box, button] = [await field.boundingBox(), await player.button("send-move").boundingBox()];
  assert.ok(box.height > 14 && box.y + box.height <= button.y, JSON.stringify([box, button]));
});

test("a link that is offered only as an address list is pasted", async (t) => {
  function offerList() {
    navigator.clipboard.readText = async () => "";
    navigator.clipboard.read = async () => [{ types: ["text/uri-list"], getType: async () => new Blob(["https://example.org/#orbit/b2"]) }];
  }
  const player = await visit(t, CALM, { address: "#games", ...withScript(offerList) });
  await player.press("paste-link");
  await player.isAt("#orbit/b2");
  await player.page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/uri-list", "https://example.org/#classic/44");
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  assert.equal(await player.until("data-moves", /^44$/), "44");
});

test("in Android's WebView, which refuses every read, a link and a backup are pasted into a prompt", async (t) => {
  function beWebView() {
    delete Navigator.prototype.permissions;
    navigator.clipboard.readText = () => Promise.reject(new DOMException("Read permission denied.", "NotAllowedError"));
  }
  async function pasteAt(address, id, text) {
    const player = await visit(t, CALM, { address, ...withScript(beWebView) });
    const answered = player.page.waitForEvent("dialog").then((dialog) => dialog.accept(text));
    await Promise.all([answered, player.button(id).dispatchEvent("click")]);
    return player;
  }
  const guest = await pasteAt("#games", "paste-link", "Your move: https://example.org/#orbit/b2");
  assert.equal(await guest.until("data-moves", /b2/), "b2");

  const backup = readFileSync(new URL("../fixtures/save-v2.json", import.meta.url), "utf8");
  // A prompt holds one line.
  const owner = await pasteAt("#backups", "paste-backup", backup.replaceAll("\n", " "));
  await owner.isAt("#restore");
  await owner.press("confirm");
  await owner.isAt("#backups");
  assert.deepEqual((await owner.save()).history, JSON.parse(backup).history);
});

test("in a frame, a link has the site's address", async (t) => {
  const site = await serve();
  t.after(site.stop);
  execSync(`rm index.html.* && sed -i 's|name="site" content="[^"]*"|name="site" content="https://example.org/four/"|' index.html`, { cwd: site.folder });
  writeFileSync(join(site.folder, "host.html"), '<iframe src="./#orbit/b2" width="320" height="560"></iframe>');
  const { page } = await visit(t, CALM, { site, address: "host.html", expectErrors: true, ...withScript(refuseToCopy) });
  const frame = page.frameLocator("iframe");
  await frame.locator('[data-id="copy-link"]').dispatchEvent("click");
  await frame.locator("#link").waitFor();
  assert.equal(await frame.locator("#link").inputValue(), "https://example.org/four/#orbit/b2");
});

test("a browser that promises nothing brings one warning", async (t) => {
  const refuse = () => (StorageManager.prototype.persist = async () => false);
  const player = await visit(t, CALM, { address: "#new/orbit-two", keepsStorage: false, ...withScript(refuse) });
  await player.type("b2");
  await player.press("back");
  await player.centre("keep-safe");
  await player.reload();
  await player.still();
  assert.equal(await player.button("keep-safe").count(), 0);
});

test("the audio context is made before the first tap, and plays nothing until then", async (t) => {
  function spy() {
    Object.assign(globalThis, { contexts: 0, sounds: 0 });
    globalThis.AudioContext = class extends AudioContext {
      counted = ++globalThis.contexts;
    };
    AudioBufferSourceNode.prototype.start = () => ++globalThis.sounds;
  }
  const player = await visit(t, CALM, { ...withScript(spy), address: "#new/orbit-two" });
  await player.page.waitForFunction("contexts === 1");
  await player.page.evaluate("orbitaPage.playSound(new Float32Array(9), 48000)");
  assert.equal(await player.page.evaluate("sounds"), 0);
  await player.move(() => player.press("cell-b2"));
  await player.still();
  assert.deepEqual(await player.page.evaluate("[contexts, sounds > 0]"), [1, true]);
});

test("with sound off, no tap starts an audio context or a vibration", async (t) => {
  function count() {
    localStorage.setItem("four-in-orbit.save", JSON.stringify('{"version":2,"settings":{"sound":false}}'));
    globalThis.stirs = 0;
    navigator.vibrate = () => ++globalThis.stirs;
    globalThis.AudioContext = class extends AudioContext {
      counted = ++globalThis.stirs;
    };
  }
  const player = await visit(t, CALM, withScript(count));
  await player.press("play-two", "cell-b2", "back", "settings");
  await player.still();
  assert.equal(await player.page.evaluate("stirs"), 0);
  await player.press("sound-on", "back");
  await player.page.waitForFunction("stirs === 1");
});
