// Keeps a copy of the site in the browser, so that the game starts without a network.
//
// The game's files are in a folder that is named after their contents, so they never change. Only the page
// itself is asked for again, and the page of a new release names a new folder. That release has a new service
// worker too, because scripts/web replaces the words between @ signs.

const FILES = [@FILES@];
/** Several sites on one host share the caches, so each name has the address of the site. */
const CACHE_PREFIX = `${registration.scope} `;
const CACHE = `${CACHE_PREFIX}@RELEASE@`;
/** How long the page may take to arrive before the copy is used instead. */
const NETWORK_TIMEOUT_MS = 3000;

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));

async function install() {
  const cache = await caches.open(CACHE);
  // The browser's ordinary cache may still have the page of an earlier release.
  await cache.addAll([new Request("./", { cache: "no-cache" }), ...FILES]);
  await self.skipWaiting();
}

/** Removes earlier releases, except the last. A tab that is still open needs that one to start workers. */
async function activate() {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(earlier.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function respond(request) {
  const path = new URL(request.url).pathname.replace(/index\.html$/, "");
  if (path !== new URL(registration.scope).pathname) {
    const copy = (await caches.match(request, { cacheName: CACHE })) ?? (await caches.match(request));
    return copy ?? fetch(request);
  }
  const options = { cache: "no-cache", signal: AbortSignal.timeout(NETWORK_TIMEOUT_MS) };
  const page = await fetch("./", options).catch(() => null);
  return page?.ok ? page : caches.match("./", { cacheName: CACHE });
}
