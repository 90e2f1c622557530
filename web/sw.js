// Offline play. A release's code lives in a folder named after its contents, and its page names
// only that folder, so old and new files cannot mix, whichever cache they come from.

const RELEASE = "@RELEASE@";
const FILES = [@FILES@];
// Other copies of the game may live on the same host.
const PREFIX = `four-in-orbit ${registration.scope} `;
const CACHE = PREFIX + RELEASE;
const PATIENCE_MS = 3000;

async function install() {
  const page = await fetch("index.html", { cache: "no-cache" });
  const html = await page.text();
  if (!html.includes(RELEASE)) throw new Error("the host is between two releases");
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  // Made anew, since a host may redirect index.html, and a redirected answer cannot open a page.
  await cache.put("./", new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  await skipWaiting();
}

async function dropOldReleases() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await clients.claim();
}

// The host's page comes first, so that a new release is used at the next visit.
async function page(request) {
  const fresh = fetch(request, { cache: "no-cache" });
  const slow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fresh.catch(() => null), slow]);
  return answer?.ok ? answer : ((await caches.match("./", { cacheName: CACHE })) ?? fresh);
}

async function file(request) {
  return (await caches.match(request, { cacheName: CACHE })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(dropOldReleases()));
addEventListener("fetch", (event) => {
  const path = event.request.url.slice(registration.scope.length).split(/[?#]/)[0];
  const isPage = event.request.mode === "navigate" && ["", "index.html"].includes(path);
  if (isPage) event.respondWith(page(event.request));
  else if (FILES.includes(path)) event.respondWith(file(event.request));
});
