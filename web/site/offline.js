// The service worker. It keeps one release whole, and answers from that. It never touches the saves.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// web/build.sh fills these in.
const RELEASE = "@RELEASE@";
const FILES = "@FILES@".split(" ");

const site = new URL(worker.registration.scope);
const prefix = `huarong ${site.pathname} `;
const cacheName = prefix + RELEASE;
const fileName = (/** @type {string} */ path) => path.slice(path.lastIndexOf("/") + 1);

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(prefix));

async function install() {
  // A Chinese font is kept only for a player who has needed it.
  const earlier = await Promise.all((await ownCaches()).map(async (name) => (await caches.open(name)).keys()));
  const kept = earlier.flat().map((request) => fileName(request.url));
  const isWanted = (/** @type {string} */ name) => !name.startsWith("chinese-") || kept.includes(name);
  // The page is the one file whose address is the same in every release, so the HTTP cache may have another's.
  const page = await fetch(site, { cache: "reload" });
  if (!page.ok || !(await page.clone().text()).includes(RELEASE)) throw new Error("The server has another release.");
  const cache = await caches.open(cacheName);
  await cache.addAll(FILES.filter((path) => isWanted(fileName(path))));
  await cache.put(site, page);
}

async function activate() {
  const old = (await ownCaches()).filter((name) => name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const { pathname } = new URL(request.url);
  const isPage = [site.pathname, `${site.pathname}index.html`].includes(pathname);
  const cache = await caches.open(cacheName);
  const kept = await cache.match(isPage ? site : request, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok && FILES.includes(pathname.slice(site.pathname.length))) {
    await cache.put(request, response.clone()).catch(() => {});
  }
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
// The page asks for this at a launch. Otherwise a new release waits until every tab has closed.
worker.addEventListener("message", () => worker.skipWaiting());
