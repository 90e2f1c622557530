// Transparent elements that lie over the canvas, for screen readers, the keyboard and tests.
// Words only ever go in as text.

import { forwardPointers } from "./pointer.js";

const TAGS = { button: "button", heading: "h2", text: "p" };

function setAttribute(element, name, value) {
  if (value === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
}

// Writing the same words again would have them read out again.
function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

function place(element, { clipped, rect: [left, top, width, height] }) {
  const style = `left:${left}px;top:${top}px;width:${width}px;height:${height}px;pointer-events:${clipped ? "none" : "auto"}`;
  if (element.placed !== style) element.style.cssText = element.placed = style;
}

export function createMirror(send) {
  const root = document.getElementById("mirror");
  const status = document.getElementById("status");
  let elements = new Map();
  let focus = null;
  let followingGame = false;

  const isEcho = forwardPointers(root);
  root.addEventListener("click", (click) => click.target.dataset.id && !isEcho(click) && send({ activate: click.target.dataset.id }));
  root.addEventListener("focusin", ({ target }) => followingGame || send({ focus: target.dataset.id }));

  function update(element, item) {
    const { id, label, disabled, pressed } = item;
    setText(element, label);
    place(element, item);
    if (!id) return;
    setAttribute(element, "data-id", id);
    setAttribute(element, "aria-label", label);
    setAttribute(element, "aria-disabled", disabled);
    setAttribute(element, "aria-pressed", pressed);
  }

  function show(screen) {
    setAttribute(document.documentElement, "lang", screen.language);
    if (document.title !== screen.title) document.title = screen.title;
    document.getElementById("game").tabIndex = -1;
    const hadFocus = root.contains(document.activeElement);

    const kept = new Map();
    for (const [index, item] of screen.items.filter(({ role }) => role !== "status").entries()) {
      const key = item.id ?? `${item.role} ${index}`;
      kept.set(key, elements.get(key) ?? document.createElement(TAGS[item.role]));
      update(kept.get(key), item);
    }
    for (const [key, element] of elements) if (!kept.has(key)) element.remove();
    elements = kept;
    // Elements already in order stay put, because moving one drops its focus.
    let previous = status;
    for (const element of elements.values()) {
      if (previous.nextSibling !== element) previous.after(element);
      previous = element;
    }

    if (screen.focus !== focus || (hadFocus && !root.contains(document.activeElement))) {
      focus = screen.focus;
      followingGame = true;
      elements.get(focus)?.focus({ preventScroll: true });
      followingGame = false;
    }

    const labels = (role) => screen.items.filter((item) => item.role === role).map(({ label }) => label);
    setText(status, labels("status").join(" ") || labels("heading")[0]);
    place(status, screen.items.find(({ role }) => role === "status") ?? { clipped: true, rect: [0, 0, 1, 1] });
    for (const name of ["phase", "moves", "thinking"]) setAttribute(status, `data-${name}`, screen[name]);
  }

  return { show };
}
