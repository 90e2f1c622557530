// The browser's history follows the game's way back: one entry a screen, with home at the bottom.
// Each entry holds its whole trail of addresses, so Back, Forward and a reload need nothing else.

import { LONGEST } from "./links.js";

// If the browser has dropped older entries, going back to them never ends.
const LONGEST_REWIND_MS = 1000;

export function followHistory(send, hasSave) {
  // What the game last reported. It is out of date while the game has yet to hear of a visit.
  let screen = null;
  let unheard = false;
  let rewinding = null;
  // The trail of the entry that was last on show.
  let here = [];

  function write(method, trail) {
    const url = new URL(location.href);
    url.hash = (`${trail}` === `${screen?.trail}` && screen.address) || (trail.at(-1) ?? "");
    // Or a reload would undo a language chosen in Settings.
    if (screen && !screen.overridden) url.searchParams.delete("lang");
    here = trail;
    if (method === "replaceState" && url.href === location.href && `${history.state?.trail}` === `${trail}`) return;
    try {
      history[method]({ ...history.state, trail }, "", url);
    } catch {
      // Safari limits how often. The next change tries again.
    }
  }

  function sync() {
    if (!screen?.trail || unheard || rewinding) return;
    const { trail } = screen;
    if (trail.length < here.length) {
      rewinding = setTimeout(() => ((rewinding = null), write("replaceState", trail), sync()), LONGEST_REWIND_MS);
      history.go(trail.length - here.length);
      return;
    }
    write("replaceState", trail.slice(0, here.length));
    while (here.length < trail.length) write("pushState", trail.slice(0, here.length + 1));
  }

  function visit(trail) {
    here = trail;
    unheard = true;
    send({ history: trail });
  }

  const typed = () => location.hash.slice(1, LONGEST) || "home";
  if (history.state?.trail) {
    // The trail names a friend's game by its number in the save. Without a save, only the address still holds it.
    const { trail } = history.state;
    visit(hasSave || trail.length === 0 ? trail : [...trail.slice(0, -1), typed()]);
  } else {
    const address = typed();
    write("replaceState", []);
    if (address !== "home") write("pushState", [address]), visit([address]);
  }

  addEventListener("popstate", () => {
    const wasOurs = rewinding;
    clearTimeout(rewinding);
    rewinding = null;
    if (!history.state?.trail) {
      // An address typed into the bar has made a new entry.
      write("replaceState", [...here, typed()]);
      visit(here);
    } else if (wasOurs) {
      here = history.state.trail;
      sync();
    } else {
      visit(history.state.trail);
    }
  });

  return {
    show(shown) {
      screen = shown;
      sync();
    },
    // The frame that takes the events also answers them, though perhaps with no change to show.
    noteHeard() {
      if (unheard) setTimeout(sync);
      unheard = false;
    },
  };
}
