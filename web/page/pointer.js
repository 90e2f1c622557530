// The mirror has to take pointer events, or a screen reader's exploring finger finds nothing in it.
// So it hands them on to the canvas.

const canvas = document.getElementById("game");
const LONGEST_CLICK_DELAY_MS = 700;

// A screen reader's double tap comes as a pointer without a size, or on Android without pressure.
const isReaders = ({ width, height, pressure, pointerType }) =>
  (width === 0 && height === 0 && pointerType !== "mouse") ||
  (/Android/.test(navigator.userAgent) && pointerType === "mouse" && pressure === 0 && width === 1 && height === 1);

function handOn(event) {
  const copy = new event.constructor(event.type, event);
  const { left, top, width } = canvas.getBoundingClientRect();
  const scale = canvas.clientWidth / width;
  Object.defineProperties(copy, {
    offsetX: { value: (event.clientX - left) * scale },
    offsetY: { value: (event.clientY - top) * scale },
    // winit reads a move only from these.
    getCoalescedEvents: { value: () => [copy] },
  });
  if (!canvas.dispatchEvent(copy)) event.preventDefault();
}

// Returns a test of whether a click is only the end of a press that the game has had already.
export function forwardPointers(mirror) {
  let [pressed, releasedAt] = [false, -Infinity];

  mirror.addEventListener("pointerdown", (event) => {
    if (isReaders(event)) return void (releasedAt = -Infinity);
    pressed = true;
    handOn(event);
    // The button may be gone before the press ends.
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
  });
  for (const type of ["pointerup", "pointercancel"]) {
    mirror.addEventListener(type, (event) => pressed && handOn(event));
    addEventListener(type, (event) => pressed && ([pressed, releasedAt] = [false, event.timeStamp]));
  }
  mirror.addEventListener("pointermove", handOn);
  mirror.addEventListener("wheel", handOn, { passive: false });
  // Only keys and screen readers move the focus, and holding a cell is a look ahead.
  for (const type of ["mousedown", "contextmenu"]) mirror.addEventListener(type, (event) => event.preventDefault());

  return (click) => click.detail > 0 && click.timeStamp - releasedAt < LONGEST_CLICK_DELAY_MS;
}
