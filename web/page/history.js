// The browser's Back. Away from the home screen there is one extra history entry to go back from.

let atHome = true;
let rewinding = false;

export function showPlace(home) {
  atHome = home;
  if (rewinding) return;
  if (!home && !history.state?.inside) history.pushState({ inside: true }, "");
  if (home && history.state?.inside) {
    rewinding = true;
    history.back();
  }
}

export function followBack(send) {
  addEventListener("popstate", () => {
    const wasOurs = rewinding;
    rewinding = false;
    if (wasOurs || atHome) showPlace(atHome);
    else send({ activate: "back" });
  });
}
