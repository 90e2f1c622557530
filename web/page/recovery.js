// What could not be saved rides in the history entry, which outlasts a reload and works without storage.
// A lost WebGL context takes all of the renderer's state with it, so the page then reloads by itself.

const GIVE_UP_AFTER = 3;
const CALM_MS = 30_000;

function note(fields) {
  try {
    history.replaceState({ ...history.state, ...fields }, "");
  } catch {
    // Safari limits how often. The next change tries again.
  }
}

export function recovery(giveUp) {
  const { losses = 0, unsaved: previous } = history.state ?? {};
  note({ losses: 0 });
  const canvas = document.getElementById("game");
  let unsaved = previous;
  let lost = false;

  function carry(save) {
    unsaved = save;
    if (history.state?.unsaved !== unsaved) note({ unsaved });
  }
  // An older entry holds what was unsaved then.
  addEventListener("popstate", () => carry(unsaved));

  canvas.addEventListener("webglcontextlost", () => {
    const inARow = performance.now() < CALM_MS ? losses + 1 : 1;
    if (inARow > GIVE_UP_AFTER) return giveUp("the WebGL context keeps being lost");
    lost = true;
    note({ unsaved, losses: inARow });
    const reloadIfSeen = () => document.hidden || location.reload();
    document.addEventListener("visibilitychange", reloadIfSeen);
    reloadIfSeen();
  });

  return { previous, carry, isUnderWay: () => lost };
}
