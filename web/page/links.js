// Games as links, to and from the clipboard.

// Enough for the game to see that a text is over its limit.
export const LONGEST = 5000;

const field = document.getElementById("link");

const address = (link) => `${location.origin}${location.pathname}#${link}`;

// The game shows `brief` if it worked, and all of the text if not.
async function copy(text, brief, send) {
  try {
    await navigator.clipboard.writeText(text);
    send({ copied: [brief, true] });
  } catch {
    field.value = text;
    send({ copied: [text, false] });
  }
}

export const copyLink = (link, send) => copy(address(link), link, send);
export const share = (text, send) => copy(`${text} ${address("daily")}`, text, send);

// Text on a canvas cannot be selected, so a field lies over a link that could not be copied.
export function showUncopiedLink({ items }) {
  const shown = field.value && items.find(({ label }) => label === field.value);
  const isNew = shown && field.hidden;
  field.hidden = !shown;
  if (!shown) return;
  const [left, top, width, height] = shown.rect;
  field.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
  field.setAttribute("aria-label", shown.label);
  if (isNew) field.focus(), field.select();
}

// Refused for good, rather than dismissed this once.
async function isBlocked() {
  if (!navigator.clipboard?.readText) return true;
  const permission = await navigator.permissions?.query({ name: "clipboard-read" }).catch(() => null);
  return permission?.state === "denied";
}

export async function paste(question, send) {
  let text;
  try {
    text = await navigator.clipboard.readText();
  } catch (error) {
    text = error.name !== "NotAllowedError" || (await isBlocked()) ? prompt(question) : null;
  }
  if (text !== null) send({ link: text.slice(0, LONGEST) });
}

export function followPastes(send) {
  addEventListener("paste", (event) => send({ link: event.clipboardData.getData("text").slice(0, LONGEST) }));
}
