// Keys reach the game wherever the page's focus is. Tab, and Enter or Space on a button, stay the
// browser's own, as screen readers expect.

const MOVING = /^(Arrow|Page)/;

export function forwardKeys(send) {
  function onKey(event) {
    // The canvas would hand the game the same key again, and swallow the browser's shortcuts.
    event.stopPropagation();
    if (event.type === "keyup" || event.ctrlKey || event.metaKey || event.altKey) return;
    const confirms = event.key === "Enter" || event.key === " ";
    if (event.repeat && !MOVING.test(event.key)) {
      if (confirms) event.preventDefault();
    } else if (!confirms || !(event.target instanceof HTMLButtonElement)) {
      if (MOVING.test(event.key)) event.preventDefault();
      send({ key: [event.key, event.code, event.shiftKey] });
    }
  }
  addEventListener("keydown", onKey, true);
  addEventListener("keyup", onKey, true);
  // The canvas would take Ctrl and the wheel for scrolling, which is how a page is zoomed.
  addEventListener("wheel", (event) => (event.ctrlKey || event.metaKey) && event.stopPropagation(), true);
}
