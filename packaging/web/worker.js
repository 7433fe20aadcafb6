/**
 * The service worker, which keeps one whole version for playing offline.
 *
 * Every file but index.html has a name that changes with its contents, so versions can't mix:
 * whichever index.html is served decides them all. The page itself keeps the packs in this cache.
 */
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** Filled in by make-site.js. @type {{version: string, needed: string[], optional: string[]}} */
const SITE = JSON.parse("{{site}}");

const HOME = new URL(".", worker.location.href);
const CACHE = `zombie-chef ${HOME.pathname}`;
const INDEX = `index.html?${SITE.version}`;
const PATIENCE = 2500; // milliseconds that a poor connection has to offer a newer version

/** @param {string} name */
const addressOf = (name) => new URL(name, HOME).href;

/** If any of this fails, the version before stays, and the browser tries again on the next visit. */
async function install() {
  const cache = await caches.open(CACHE);
  const index = await (await fetch("index.html", { cache: "no-cache" })).text();
  if (!index.includes(SITE.version)) {
    throw new Error("index.html is of another version");
  }
  await Promise.all(SITE.needed.map(async (name) => (await cache.match(name)) ?? cache.add(name)));
  await cache.put(INDEX, new Response(index, { headers: { "Content-Type": "text/html" } }));
  await worker.skipWaiting();
}

async function dropOtherVersions() {
  const cache = await caches.open(CACHE);
  const wanted = new Set([INDEX, ...SITE.needed, ...SITE.optional].map(addressOf));
  const unwanted = (await cache.keys()).filter((request) => !wanted.has(request.url));
  await Promise.all(unwanted.map((request) => cache.delete(request)));
}

/** Fails unless all of it comes in time, since half a page can't even say so. @param {string} url */
async function fetchWhole(url) {
  const response = await fetch(url, { cache: "no-cache", redirect: "manual", signal: AbortSignal.timeout(PATIENCE) });
  const body = await response.arrayBuffer();
  return response.ok ? new Response(body, response) : response;
}

/** The newest that can be had. @param {Request} request */
async function serveIndex(request) {
  const fresh = await fetchWhole(request.url).catch(() => undefined);
  if (fresh?.ok || fresh?.type === "opaqueredirect") {
    return fresh;
  }
  return (await caches.match(INDEX, { cacheName: CACHE })) ?? fetch(request);
}

/** @param {Request} request */
async function serveKept(request) {
  return (await caches.match(request, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));
worker.addEventListener("fetch", (event) => {
  const name = new URL(event.request.url).pathname.slice(HOME.pathname.length);
  if (event.request.mode === "navigate" && (name === "" || name === "index.html")) {
    event.respondWith(serveIndex(event.request));
  } else if (name.startsWith("page-")) {
    event.respondWith(serveKept(event.request));
  }
});
