// A lost WebGL context takes all of the renderer's state with it, so the page reloads and returns
// to its address. What could not be saved rides in the history entry, which works without storage.

const GIVE_UP_AFTER = 3;
const CALM_MS = 30_000;

export function recovery(giveUp) {
  const { rescue: { losses = 0, ...previous } = {}, ...state } = history.state ?? {};
  history.replaceState(state, "");
  const canvas = document.getElementById("game");
  const next = { carried: null };
  let lost = false;

  canvas.addEventListener("webglcontextlost", () => {
    const inARow = performance.now() < CALM_MS ? losses + 1 : 1;
    if (inARow > GIVE_UP_AFTER) return giveUp("the WebGL context keeps being lost");
    lost = true;
    history.replaceState({ ...history.state, rescue: { ...next, losses: inARow } }, "");
    const reloadIfSeen = () => document.hidden || location.reload();
    document.addEventListener("visibilitychange", reloadIfSeen);
    reloadIfSeen();
  });

  return { previous, next, isUnderWay: () => lost };
}
