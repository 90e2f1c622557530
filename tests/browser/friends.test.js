import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { answerOnDesktop } from "./desktop.js";
import { SMALL, setUp } from "./site.js";

const visit = await setUp();
const CALM = { ...SMALL, reducedMotion: "reduce" };
const prepare = (context) => context.grantPermissions(["clipboard-read", "clipboard-write"]);
const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");

async function send(player) {
  await player.press("send-move");
  await player.says(/Copied/);
  return player.page.evaluate(() => navigator.clipboard.readText());
}

const urlIn = (message) => message.match(/http\S+/)[0];

async function paste(player, text, id) {
  await player.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await player.press(id);
}

test("two profiles play a whole game by links", async (t) => {
  const players = [await visit(t, CALM, { prepare }), await visit(t, CALM, { prepare })];
  await players[0].press("invite");
  const moves = "b3 d3 c1 a1 c3 a2 b1".split(" ");
  for (const [index, move] of moves.entries()) {
    const [mover, other] = index % 2 ? players.toReversed() : players;
    await mover.type(move);
    const message = await send(mover);
    if (index % 2) await paste(other, message, "paste-link");
    else await other.page.goto(urlIn(message));
    await other.until("data-moves", new RegExp(`^${moves.slice(0, index + 1).join(" ")}$`));
    // Another browser can go on from the address bar.
    await other.isAt(new URL(urlIn(message)).hash);
  }
  await players[1].says(/Your friend wins/);
  await players[1].page.goto(players[1].page.url());
  await players[1].says(/opened that link before/);
  await players[1].reload();
  await players[1].says(/Your friend wins\. Four in a row/);
  for (const player of players) {
    await player.page.goBack();
    await player.phase(/home/);
    const { game, history } = await player.save();
    assert.deepEqual([game, history.map(({ moves }) => moves)], [null, [moves.join(" ")]]);
  }
});

test("a move goes through the share sheet to the desktop, and its answer comes back", async (t) => {
  async function withSheet(context) {
    await prepare(context);
    await context.addInitScript(() => {
      navigator.share = async ({ text }) => {
        if ((globalThis.sheets = (globalThis.sheets ?? 0) + 1) === 1) throw new DOMException("", "AbortError");
        globalThis.shared = text;
      };
      if (navigator.storage) navigator.storage.persist = async () => (globalThis.persisted = true);
    });
  }
  const player = await visit(t, CALM, { prepare: withSheet });
  await player.press("invite");
  await player.phase(/turn/);
  assert.equal(await player.page.evaluate("globalThis.persisted"), undefined);
  await player.type("b2");
  await player.press("send-move");
  await player.page.waitForFunction("globalThis.sheets && globalThis.persisted");
  assert.equal((await player.save()).unsent.length, 1);
  await player.centre("copy-text");
  await player.press("send-move");
  await player.says(/Your friend’s turn/);

  const answer = await answerOnDesktop(t, await player.page.evaluate("shared"), "a4");
  await paste(player, answer, "paste-link");
  await player.until("data-moves", /^b2 a4$/);
  await player.says(/Your turn/);
});

test("a backup is downloaded, restored from a file or a chat, and undone", async (t) => {
  const player = await visit(t, CALM, { address: "?lang=en#new/orbit-two", prepare });
  await player.type("b2");
  await player.press("back", "settings");
  await player.button("backups").dispatchEvent("click");
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.press("back-up")]);
  const backup = readFileSync(await download.path(), "utf8");
  assert.equal(JSON.parse(backup).game.moves, "b2");

  async function choose(buffer) {
    const [chooser] = await Promise.all([player.page.waitForEvent("filechooser"), player.press("restore")]);
    await chooser.setFiles({ name: "save.txt", mimeType: "text/plain", buffer });
  }
  await choose(Buffer.from('{"version":2,"<img src=x>":1}'));
  await player.says(/“<imgsrc=x” is unknown/);
  const old = fixture("save-v1-played.json");
  await choose(Buffer.from(`\ufeff${old}`, "utf16le"));
  await player.press("confirm");
  await player.says(/Restored/);
  assert.deepEqual((await player.save()).stats, JSON.parse(old).stats);

  await player.reload();
  await player.button("undo-restore").dispatchEvent("click");
  await player.press("confirm");
  await player.says(/Brought back/);
  assert.equal((await player.save()).game.moves, "b2");

  await paste(player, `Mine:\n\`\`\`\n${fixture("save-v2.json")}\`\`\``, "paste-backup");
  await player.press("confirm");
  await player.says(/Restored/);
  assert.deepEqual((await player.save()).history, JSON.parse(fixture("save-v2.json")).history);
});

test("the page has a title and a picture for chat previews", async (t) => {
  const { page } = await visit(t, CALM);
  const tag = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  assert.equal(await tag("title"), "Four in Orbit");
  const picture = await page.request.get(new URL(await tag("image"), page.url()).href);
  assert.equal((await picture.body()).readUInt32BE(16), Number(await tag("image:width")));
});

test("on Android, a link that opens the site is offered to the app until the game is touched", async (t) => {
  const userAgent = "Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 Chrome/130.0.0.0 Mobile Safari/537.36";
  for (const [device, isOffered] of [[{ ...CALM, userAgent }, true], [CALM, false]]) {
    const player = await visit(t, device, { address: "#orbit/b2-c3" });
    await player.phase(/review/);
    const offer = player.page.getByRole("link", { name: "Open in the app" });
    assert.equal(await offer.isVisible(), isOffered);
    if (isOffered) assert.match(await offer.getAttribute("href"), /^intent:\/\/orbit\/b2-c3#Intent;scheme=orbita;/);
    await player.press("previous-move");
    assert.equal(await offer.isVisible(), false);
  }
});
