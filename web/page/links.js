// Games as links, to and from the clipboard.

// Enough for the game to see that a text is over its limit.
export const LONGEST = 5000;
export const LONGEST_BACKUP = 2 ** 20 + 1;

const field = document.getElementById("link");

// A frame's own address, as on itch.io, is no page to send anybody to.
const site = (window !== top && document.querySelector('meta[name="site"]').content) || location.origin + location.pathname;
const address = (link) => `${site}#${link}`;

// The game shows `brief` if it worked, and all of the text if not.
export async function copy(text, brief, send) {
  try {
    await navigator.clipboard.writeText(text);
    send({ copied: [brief, true] });
  } catch {
    field.value = text;
    field.oncopy = () => send({ copied: [brief, true] });
    send({ copied: [text, false] });
  }
}

export const copyLink = (link, send) => copy(address(link), link, send);
export const copyMessage = (message, link, send) => copy(`${message} ${address(link)}`, link, send);
export const share = (...parts) => (matchMedia("(pointer: coarse)").matches ? sendLink : copyMessage)(...parts);

// As one text, since some apps take only one of a text and a URL.
export async function sendLink(message, link, send) {
  try {
    await navigator.share({ text: `${message} ${address(link)}` });
    send("sent");
  } catch (error) {
    if (error.name === "AbortError") send("declined");
    // That error means that the sheet is still open.
    else if (error.name !== "InvalidStateError") await copyMessage(message, link, send);
  }
}

// Text on a canvas cannot be selected, so a field lies over a link that could not be copied.
export function showUncopiedLink({ items }) {
  const shown = field.value && items.find(({ label, clipped }) => label === field.value && !clipped);
  const isNew = shown && field.hidden;
  field.hidden = !shown;
  if (!shown) return;
  const [left, top, width, height] = shown.rect;
  field.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
  field.setAttribute("aria-label", shown.label.slice(0, LONGEST));
  if (isNew) field.focus(), field.select();
}

// Refused for good, rather than dismissed this once.
async function isBlocked() {
  // Android's WebView, which chat apps open links in, has no permissions to ask for and refuses every read.
  if (!navigator.permissions) return true;
  const permission = await navigator.permissions.query({ name: "clipboard-read" }).catch(() => null);
  return permission?.state === "denied";
}

// iOS offers a copied link only as a list of addresses.
const TEXT_TYPES = ["text/plain", "text/uri-list"];

async function readItem() {
  const [item] = await navigator.clipboard.read();
  const type = TEXT_TYPES.find((type) => item?.types.includes(type));
  return type ? (await item.getType(type)).text() : "";
}

// Null if the player calls it off.
export async function readClipboard(question) {
  try {
    return (await navigator.clipboard.readText()) || (navigator.clipboard.read ? await readItem() : "");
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
  addEventListener("paste", ({ clipboardData }) => send(pasted(TEXT_TYPES.map((type) => clipboardData.getData(type)).find(Boolean) ?? "")));
}
