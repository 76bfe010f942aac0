// Keeps one whole release in a cache, so that Eeny works with no network. Each release's code is
// in a folder of its own, so a page can only ever be given the code that it was built with.

// scripts/seal fills in these two.
const RELEASE = "release-dev";
/** @type {string[]} */
const FILES = [];

/** How long a slow network may hold up a page that is already in the cache. */
const PATIENCE_MS = 2500;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
// Caches belong to the whole origin, where other copies of Eeny may live.
const CACHE_PREFIX = `eeny ${HOME} `;
const CACHE = CACHE_PREFIX + RELEASE;

async function install() {
  const page = await fetch(HOME, { cache: "no-cache" });
  const html = await page.clone().text();
  // A host can be halfway through an update. The browser tries again on the next visit.
  if (!html.includes(RELEASE)) throw new Error(`The page is not from ${RELEASE}`);
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await cache.put(HOME, page);
  await worker.skipWaiting();
}

/** An open tab may yet need a worker from its own release, so wait until no other tab is open. */
async function dropOlderReleases() {
  if ((await worker.clients.matchAll()).length > 1) return;
  // Names come oldest first. A later one is a newer release that is being installed.
  for (const name of await caches.keys()) {
    if (name === CACHE) return;
    if (name.startsWith(CACHE_PREFIX)) await caches.delete(name);
  }
}

/**
 * The network comes first for the page, so that a reload finds a new release.
 * @param {Request} request
 */
async function page(request) {
  const fresh = fetch(request, { cache: "no-cache" });
  /** @type {Promise<undefined>} */
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh, patience]).catch(() => undefined);
  if (response && response.status < 400) return response;
  return (await caches.match(HOME, { cacheName: CACHE, ignoreVary: true })) ?? fresh;
}

/**
 * Looks in this release, then in the older ones that open tabs may be running.
 * @param {Request} request
 */
async function file(request) {
  return (
    (await caches.match(request, { cacheName: CACHE, ignoreVary: true })) ??
    (await caches.match(request, { ignoreVary: true })) ??
    fetch(request)
  );
}

worker.addEventListener("install", (event) => event.waitUntil(install()));

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

// Each tab sends the address of its loader, which names its release.
worker.addEventListener("message", (event) => {
  if (String(event.data).includes(RELEASE)) event.waitUntil(dropOlderReleases());
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(HOME)) return;
  const path = request.url.slice(HOME.length).replace(/[?#].*/, "");
  if (path === "" || path === "index.html") event.respondWith(page(request));
  else if (path.startsWith("release-") || FILES.includes(`./${path}`))
    event.respondWith(file(request));
});
