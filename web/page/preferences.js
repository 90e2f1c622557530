// What the browser says about its owner's taste, and the page's own colours.

const QUERIES = {
  calm: "(prefers-reduced-motion: reduce)",
  light: "(prefers-color-scheme: light)",
  contrast: "(prefers-contrast: more), (forced-colors: active)",
  touch: "not all and (any-hover: hover)",
};
const USUAL_TEXT_PX = 16;

export function followPreferences(send) {
  for (const [name, query] of Object.entries(QUERIES)) {
    const list = matchMedia(query);
    list.onchange = () => send({ [name]: list.matches });
    list.onchange();
  }
  // A changed size comes with no event of its own, but is set in another tab.
  const measure = () => send({ text: parseFloat(getComputedStyle(document.documentElement).fontSize) / USUAL_TEXT_PX });
  document.addEventListener("visibilitychange", measure);
  measure();
}

let shown;

export function showTheme({ theme }) {
  const root = document.documentElement;
  if (theme === shown) return;
  root.dataset.theme = shown = theme;
  document.querySelector('meta[name="theme-color"]').content = getComputedStyle(root).backgroundColor;
}
