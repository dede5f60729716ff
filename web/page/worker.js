// The service worker keeps one whole release, for play without a network.

const RELEASE = "{{release}}";
const FILES = [..."{{files}}".split(" "), "manifest.json", "licences.txt"];
const SCOPE = self.registration.scope;
const INDEX = `${SCOPE}index.html`;
// Caches belong to a whole host, which may have the game in several folders.
const PREFIX = `twotenjack ${SCOPE} `;
const CACHE = PREFIX + RELEASE;

async function install() {
  const index = await (await fetch(INDEX, { cache: "reload" })).text();
  if (!index.includes(RELEASE)) throw new Error("the release is only half published");
  const cache = await caches.open(CACHE);
  // The folder's files never change, so the copies that the page has just fetched will do.
  const mode = (file) => (file.startsWith(RELEASE) ? "default" : "reload");
  await cache.addAll(FILES.map((file) => new Request(file, { cache: mode(file) })));
  // A fresh response, as some hosts redirect index.html, and a redirected one cannot be a page.
  await cache.put(INDEX, new Response(index, { headers: { "Content-Type": "text/html" } }));
}

let refilling;

/** Any page of the same host may delete our cache. Offline this fails, and is tried again later. */
async function refill() {
  if (await caches.match(INDEX, { cacheName: CACHE })) return;
  refilling ??= install().catch(console.warn).finally(() => (refilling = null));
  await refilling;
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await self.clients.claim();
}

async function answer(request) {
  const address = request.url.replace(/[?#].*/, "");
  const kept = await caches.match(address === SCOPE ? INDEX : address, { cacheName: CACHE, ignoreVary: true });
  return kept ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
// A page asks a new worker to take over when it has nothing to interrupt.
self.addEventListener("message", (event) => event.waitUntil(event.data === "refill" ? refill() : self.skipWaiting()));
