// Offline play. A release's code lives in a folder named after its contents, and its page names
// only that folder, so old and new files cannot mix, whichever cache they come from.

const RELEASE = "@RELEASE@";
// The files, each with its checksum if it is code.
const FILES = {@FILES@};
// Other copies of the game may live on the same host.
const PREFIX = `four-in-orbit ${registration.scope} `;
const CACHE = PREFIX + RELEASE;

async function isWhole() {
  const cache = await caches.open(CACHE);
  return (await cache.keys()).length > Object.keys(FILES).length;
}

async function fill() {
  if (await isWhole()) return;
  const page = await fetch("index.html", { cache: "no-cache" });
  const html = await page.text();
  if (!new RegExp(`${RELEASE}.*</script>`, "s").test(html)) throw new Error("the host is between two releases");
  const cache = await caches.open(CACHE);
  // The checksums refuse half a file, or an error page, that a host sends as a success.
  await cache.addAll(Object.entries(FILES).map(([path, integrity]) => new Request(path, { integrity, cache: "no-cache" })));
  // Made anew, since a host may redirect index.html, and a redirected answer cannot open a page.
  await cache.put("./", new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
}

// An open page may still ask for its release's files, and a newer worker may be filling its cache.
async function dropOtherReleases(sender) {
  const [pages, names] = await Promise.all([clients.matchAll(), caches.keys()]);
  if (pages.some(({ id }) => id !== sender.id) || registration.installing || registration.waiting) return;
  await Promise.all(names.filter((name) => name.startsWith(PREFIX) && name !== CACHE).map((name) => caches.delete(name)));
}

// The cached page comes first, since the host's may name a release that cannot be downloaded.
async function cachedPage() {
  return (await isWhole()) && caches.match("./", { cacheName: CACHE });
}

async function answer(cached, request, options) {
  return (await cached.catch(() => null)) || fetch(request, options);
}

addEventListener("install", (event) => event.waitUntil(fill().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
// A page sends its code's address once the game runs. The browser may have emptied the cache since the install.
addEventListener("message", (event) => {
  if (event.data.includes(RELEASE)) event.waitUntil(fill().then(() => dropOtherReleases(event.source)));
});
addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.slice(registration.scope.length).split(/[?#]/)[0];
  const isPage = request.mode === "navigate" && ["", "index.html"].includes(path);
  if (isPage) event.respondWith(answer(cachedPage(), request, { cache: "no-cache" }));
  else if (Object.hasOwn(FILES, path)) event.respondWith(answer(caches.match(request, { cacheName: CACHE }), request));
  else if (/^r[0-9a-f]{12}\//.test(path)) event.respondWith(answer(caches.match(request), request));
});
