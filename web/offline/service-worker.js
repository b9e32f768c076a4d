/// <reference lib="webworker" />

// Keeps a copy of the site for when there is no network. A new release waits until the old one's
// tabs have closed, so that a page never loses the files that it has yet to load.

/** @typedef {{ site: { version: string, files: string[] } }} Listing */
const worker = /** @type {ServiceWorkerGlobalScope & Listing} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const { version, files } = worker.site;

// Several copies of the site may share an origin.
const cachePrefix = `manyheads-site ${scope} `;
const cacheName = cachePrefix + version;

/** @param {string} file */
const isModel = (file) => file.startsWith('models/');

/** The page is fetched by its folder's address, since some hosts redirect index.html there. */
const addressOf = (/** @type {string} */ file) => scope + (file === 'index.html' ? '' : file);

/** @param {string[]} wanted */
async function keep(wanted) {
  const cache = await caches.open(cacheName);
  for (const file of wanted) {
    if (await cache.match(addressOf(file), { ignoreVary: true })) continue;
    await cache.add(new Request(addressOf(file), { cache: 'no-cache' }));
  }
}

async function dropOldReleases() {
  for (const name of await caches.keys()) {
    if (name.startsWith(cachePrefix) && name !== cacheName) await caches.delete(name);
  }
  await worker.clients.claim();
}

/**
 * Files in assets/ are named by their content, so a kept one is always right. The others are asked
 * for first, so that a new release shows at once.
 * @param {Request} request
 * @param {string} file
 */
async function answer(request, file) {
  const kept = () => caches.match(addressOf(file), { cacheName, ignoreVary: true });
  if (file.startsWith('assets/')) return (await kept()) ?? fetch(request);
  try {
    return await fetch(request);
  } catch {
    if (!files.includes(file)) return new Response(null, { status: 404 });
    return (await kept()) ?? Response.error();
  }
}

worker.addEventListener('install', (event) => {
  event.waitUntil(keep(files.filter((file) => !isModel(file))));
});

worker.addEventListener('activate', (event) => event.waitUntil(dropOldReleases()));

// The story models are most of the site's size, so they are kept only when the page asks.
worker.addEventListener('message', (event) => {
  event.waitUntil(keep(files.filter(isModel)).then(() => event.source?.postMessage('kept')));
});

worker.addEventListener('fetch', (event) => {
  const { url, method } = event.request;
  if (method !== 'GET' || !url.startsWith(scope)) return;
  const file = url.slice(scope.length).replace(/[?#].*/, '') || 'index.html';
  if (files.includes(file) || isModel(file)) event.respondWith(answer(event.request, file));
});
