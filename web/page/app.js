// On Android, a link that has opened the site can be passed on to the app.

const offer = /** @type {HTMLAnchorElement} */ (document.getElementById("app"));
const address = location.hash.slice(1);

/** Offers that while the link's screen is untouched. An address without a slash is no link that people send. */
export function offerApp() {
  if (!/Android/.test(navigator.userAgent) || !address.includes("/") || history.state?.trail) return;
  // Without the app, the browser goes to this page again.
  const fallback = `S.browser_fallback_url=${encodeURIComponent(location.href)}`;
  offer.href = `intent://${address.replaceAll("#", "%23")}#Intent;scheme=orbita;package=games.orbita.fourinorbit;${fallback};end`;
  offer.hidden = false;
  document.getElementById("game")?.addEventListener("pointerdown", () => (offer.hidden = true), { once: true });
}
