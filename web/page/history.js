// The browser's Back, and links in the address. Away from the home screen there is one extra
// history entry to go back from, which also holds the link that is open.

let atHome = true;
let link = "";
let rewinding = false;
// Until the game has shown a link, its word that it is at home is out of date.
let opening = false;

export function showPlace(home) {
  if (opening && home) return;
  opening = false;
  atHome = home;
  if (home) link = "";
  if (rewinding) return;
  if (!home && !history.state?.inside) history.pushState({ inside: true }, "", link || null);
  if (home && history.state?.inside) {
    rewinding = true;
    history.back();
  }
}

function openLink(send) {
  link = location.hash;
  if (!atHome) {
    history.replaceState({ inside: true }, "");
  } else if (!history.state?.inside) {
    history.replaceState(null, "", location.pathname + location.search);
    history.pushState({ inside: true }, "", link);
  }
  opening = true;
  send({ link });
}

export function followHistory(send, resuming) {
  if (location.hash && !resuming) openLink(send);
  addEventListener("popstate", () => {
    const wasOurs = rewinding;
    rewinding = false;
    if (wasOurs) showPlace(atHome);
    else if (location.hash) openLink(send);
    else if (atHome) showPlace(atHome);
    else send({ activate: "back" });
  });
}
