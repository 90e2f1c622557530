// Games as links, to and from the clipboard.

// Enough for the game to see that a text is over its limit.
const LONGEST = 5000;

export async function copyLink(link, send) {
  try {
    await navigator.clipboard.writeText(`${location.origin}${location.pathname}#${link}`);
    send({ copied: true });
  } catch {
    send({ copied: false });
  }
}

export async function paste(question, send) {
  let text;
  try {
    text = await navigator.clipboard.readText();
  } catch {
    text = prompt(question);
  }
  if (text !== null) send({ link: text.slice(0, LONGEST) });
}

export function followPastes(send) {
  addEventListener("paste", (event) => send({ link: event.clipboardData.getData("text").slice(0, LONGEST) }));
}
