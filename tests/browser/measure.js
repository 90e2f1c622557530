// The browser's figures for docs/performance.md, beside those of the site that is named. Not a test: it only prints.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { Meter } from "./meter.js";
import { PHONE, launch, serve } from "./site.js";

const ROUNDS = 5;
const SLOWDOWN = 4;
// Drawing in software takes the page's core from it, the more so the more pixels there are.
const DEVICE = { ...PHONE, deviceScaleFactor: 1 };

const [baseline, site, browser] = await Promise.all([serve(process.argv[2]), serve(), launch()]);
const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];

function compare(what, [before, now]) {
  const list = (times) => `${median(times).toFixed(1)} ms (${Math.min(...times).toFixed(1)} to ${Math.max(...times).toFixed(1)})`;
  const ratio = median(now.map((time, turn) => time / before[turn]));
  console.log(`${what}: ${list(now)} against ${list(before)}. The median ratio of the pairs is ${ratio.toFixed(2)}`);
}

async function playing(url, play) {
  const meter = await Meter.open(browser, url, DEVICE);
  const figures = await play(meter, meter.player);
  await meter.player.page.context().close();
  return figures;
}

/** The rounds of each figure for both sites, which take turns. */
async function ofBoth(play) {
  const all = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, { url }] of [baseline, site].entries()) all[index].push(await playing(url, play));
  }
  return all[0][0].map((_, figure) => all.map((rounds) => rounds.map((round) => round[figure])));
}

// Both sites are open at once and take turns move by move, since the machine's speed drifts within seconds.
const [starts, frames] = [[[], []], [[], []]];
for (let round = 0; round < ROUNDS; round++) {
  const meters = [];
  for (const [index, { url }] of [baseline, site].entries()) {
    const meter = await Meter.open(browser, url, DEVICE);
    starts[index].push(await meter.start());
    await meter.player.press("play-two");
    await meter.player.phase(/turn/);
    await meter.frame("b2 a1");
    meters.push(meter);
  }
  for (const move of ["d4", "a4", "c1", "b3", "a2", "d1"]) {
    for (const [index, meter] of meters.entries()) frames[index].push(await meter.frame(move));
  }
  for (const { player } of meters) await player.page.context().close();
}
compare("A frame during a spin", frames);
compare("Work until the first playable screen", starts);

/** The most that a save keeps of past games and of games with friends. */
function fullSave() {
  const save = JSON.parse(readFileSync(new URL("../fixtures/save-v2.json", import.meta.url), "utf8"));
  const copies = (count, games, from) =>
    Array.from({ length: count }, (_, index) => ({ ...games[index % games.length], number: from + index, seed: from + index }));
  const friends = copies(20, [{ ...save.game, opponent: "friend" }], 200);
  return { ...save, history: copies(50, save.history, 100), other_games: friends, unseen: [], started: 300, rules: "orbit", settings: {} };
}

const TAPS = `play-rank cell-b2 ahead-2 ahead-0 hint show-hint back games game-1 previous-move back rules-classic back
  puzzles puzzle-orbit back back lessons lesson-1 back back study column-4 back settings theme-light language-de back
  rules-nudge rules-classic play-rank column-4 back`.split(/\s+/);
await playing(site.url, async (meter, player) => {
  await player.page.evaluate((save) => localStorage.setItem("four-in-orbit.save", save), JSON.stringify(JSON.stringify(fullSave())));
  await meter.start();
  await meter.slowDown(SLOWDOWN);
  const waits = [];
  for (const id of TAPS) waits.push([id, ...(await meter.tap(id)).map(Math.round)]);
  console.log(`Taps at 1/${SLOWDOWN} speed, in ms to the first answer and to the whole: ${waits.map((wait) => wait.join(" ")).join(", ")}`);
  for (const [index, name] of ["first", "whole"].entries()) {
    const times = waits.map((wait) => wait[1 + index]);
    console.log(`The ${name} answer: median ${median(times)} ms, longest ${Math.max(...times)} ms`);
  }
  await player.still();
  const frames = await player.page.evaluate("meter.frames");
  await player.page.waitForTimeout(5000);
  console.log(`Frames in 5 s of a still screen: ${(await player.page.evaluate("meter.frames")) - frames}`);
});

// Thinking is timed by the clock, so drawing in software must not take the core from it.
const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
execFileSync("chrt", ["--all-tasks", "--idle", "--pid", "0", String(processInfo.find(({ type }) => type === "GPU").id)]);
const [thinking] = await ofBoth(async (meter, player) => {
  await meter.start();
  await player.press("rules-nudge", "play-perfect");
  await player.playOut();
  await player.press("learn-from-it", "review");
  await player.still();
  return [Number(await player.status.getAttribute("data-thinking"))];
});
compare("Most thinking in one frame, in Nudge", thinking);

await browser.close();
[baseline, site].forEach(({ stop }) => stop());
