// The Web Worker beside the native engine, for docs/performance.md. Not a test: it only prints.

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { launch, serve } from "./site.js";

const [engine, list] = process.argv.slice(2);
if (!list) throw new Error("usage: node measure-worker.js ORBITA-ENGINE GAMES");
const games = readFileSync(list, "utf8").match(/^[1-7]{8,11}\b/gm);

const STRIDES = [1n, 6n, 7n, 8n];
const hasLine = (bits) => STRIDES.some((by) => bits & (bits >> by) & (bits >> (2n * by)) & (bits >> (3n * by)));

// Each side's pieces as src/engine/rules/classic.rs lays them out, or nothing if the game cannot go on.
function board(game) {
  const [sides, heights] = [[0n, 0n], Array(8).fill(0)];
  [...game].forEach((column, index) => (sides[index % 2] |= 1n << BigInt(7 * (column - 1) + heights[column]++)));
  return heights.some((height) => height > 6) || sides.some(hasLine) ? [] : sides;
}

// A new worker has an empty table. The clock starts once it has answered a batch of no positions.
async function inWorker([script, words]) {
  const worker = new Worker(script, { type: "module" });
  const ask = (words) =>
    new Promise((resolve) => {
      worker.onmessage = ({ data }) => data.answers && resolve();
      worker.postMessage({ id: 1, words: BigUint64Array.from([0n, 63n, ...words]) });
    });
  await ask([]);
  const start = performance.now();
  await ask(words);
  worker.terminate();
  return performance.now() - start;
}

function natively(game) {
  const start = performance.now();
  execFileSync(engine, ["analyse", "classic"], { input: game });
  return performance.now() - start;
}

const [site, browser] = await Promise.all([serve(), launch()]);
const page = await browser.newPage();
await page.goto(`${site.url}icons/icon-192.png`);
const script = `${site.url}${readdirSync(site.folder).find((name) => /^r[0-9a-f]{12}$/.test(name))}/worker.js`;
let [worker, native] = [0, 0];
for (const game of games) {
  worker += await page.evaluate(inWorker, [script, [..."1234567"].flatMap((column) => board(game + column))]);
  native += natively(game) - natively("start");
}
const seconds = (time) => (time / 1000).toFixed(1);
console.log(`${games.length} positions: ${seconds(worker)} s against ${seconds(native)} s, ${(worker / native).toFixed(2)} times as long`);

await browser.close();
site.stop();
