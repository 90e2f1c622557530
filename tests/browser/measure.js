// A frame's and start-up's figures for docs/performance.md, beside those of the site that is named. Not a test: it only prints.

import { Meter, compare } from "./meter.js";
import { PHONE, launch, serve } from "./site.js";

// Drawing in software takes the page's core from it, the more so the more pixels there are.
const FOR_THE_PAGE = { ...PHONE, deviceScaleFactor: 1 };
const FOR_THE_GPU = { ...PHONE, viewport: { width: 390, height: 844 }, deviceScaleFactor: 2 };

const [browser, ...sites] = await Promise.all([launch(), serve(process.argv[2]), serve()]);

/** Each site's start, with no other page open. They take turns to go first. */
async function start(pairs) {
  const starts = [[], []];
  for (let pair = 0; pair < pairs; pair++) {
    for (const index of [pair % 2, 1 - (pair % 2)]) {
      const meter = await Meter.open(browser, sites[index].url, FOR_THE_PAGE);
      starts[index].push(await meter.start());
      await meter.player.page.context().close();
    }
  }
  return starts;
}

// Both sites are open at once and take turns move by move, since the machine's speed drifts within seconds.
async function play(device, games) {
  const frames = [[], []];
  for (let game = 0; game < games; game++) {
    const meters = [];
    for (const { url } of sites) {
      const meter = await Meter.open(browser, url, device);
      await meter.start();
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
  return (part) => frames.map((all) => all.map((frame) => frame[part]));
}

const large = await play(FOR_THE_GPU, 1);
compare("The GPU's work in a frame of a spin", large("gpu"));
compare("The same, counting only the frames that are drawn", large("gpuIfDrawn"));
compare("The page's thread in that frame", (await play(FOR_THE_PAGE, 3))("page"));
compare("Work until the first playable screen", await start(15));

await browser.close();
sites.forEach(({ stop }) => stop());
