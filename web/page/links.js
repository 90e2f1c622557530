// Games as links, to and from the clipboard.

// Enough for the game to see that a text is over its limit.
export const LONGEST = 5000;
export const LONGEST_BACKUP = 2 ** 20 + 1;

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

// As one text, since some apps take only one of a text and a URL.
export async function sendLink(message, link, send) {
  const text = `${message} ${address(link)}`;
  try {
    await navigator.share({ text });
    send("sent");
  } catch (error) {
    // The player has closed the sheet, or it is still open.
    if (!["AbortError", "InvalidStateError"].includes(error.name)) await copy(text, link, send);
  }
}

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

// Null if the player calls it off.
export async function readClipboard(question) {
  try {
    return await navigator.clipboard.readText();
  } catch (error) {
    return error.name !== "NotAllowedError" || (await isBlocked()) ? prompt(question) : null;
  }
}

// In Settings it may be a backup.
const pasted = (text) => ({ link: text.slice(0, LONGEST_BACKUP) });

export async function paste(question, send) {
  const text = await readClipboard(question);
  if (text !== null) send(pasted(text));
}

export function followPastes(send) {
  addEventListener("paste", (event) => send(pasted(event.clipboardData.getData("text"))));
}
