// Serves one release of the game, whole, from the cache. The build defines RELEASE.
//
// Releases share one cache. A file's key names its content, so a new release adds only what has
// changed, a download that was cut off resumes, and nothing replaces a file of the running one.
const { version, assets, pages } = RELEASE;
const NETWORK_WAIT_MS = 3000;

const { scope } = registration;
const scoped = (name) => `bigtwo ${name} ${scope}`;
const cacheName = scoped("files");
const keyOf = (path) => scope + path + (pages.includes(path) ? `?${version}` : "");
const stored = (path) => caches.match(keyOf(path), { cacheName }).catch(() => undefined);
const ALL = [...Object.keys(assets), ...pages, "network.json"];

async function fetchChecked(path, signal) {
  const integrity = assets[path];
  const get = (cache) => fetch(scope + path, { integrity, cache, signal });
  // The browser's cache may hold the file already, or a bad copy of it.
  const response = await (integrity
    ? get("force-cache").catch(() => get("reload"))
    : get("no-cache"));
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  if (integrity) return response;
  // Hosts add lines to pages, so ours is known by its version and not by a hash.
  const body = await response.blob();
  if (path === "index.html" && !(await body.text()).includes(version)) {
    throw new Error("index.html belongs to another release");
  }
  // A new response, because one that was redirected may not answer a navigation.
  return new Response(body, { headers: { "Content-Type": body.type } });
}

async function fill() {
  const cache = await caches.open(cacheName);
  const present = new Set((await cache.keys()).map(({ url }) => url));
  const added = [];
  // One at a time, which leaves the network to the game.
  for (const path of ALL.filter((path) => !present.has(keyOf(path)))) {
    try {
      await cache.put(keyOf(path), await fetchChecked(path));
      added.push(keyOf(path));
    } catch (error) {
      if (path === "network.json") continue; // solo play does without
      // Half a release is no use on a full disk, where matches need the room.
      if (error.name === "QuotaExceededError")
        await Promise.all(added.map((key) => cache.delete(key)));
      throw error;
    }
  }
}

// Drops other releases' files, once no tab runs one and none is on its way.
async function prune() {
  const { held } = await navigator.locks.query();
  const isOther = ({ name }) =>
    name.startsWith("bigtwo release") &&
    name.endsWith(scope) &&
    name !== scoped(`release ${version}`);
  const cache = await caches.open(cacheName);
  const keys = await cache.keys();
  if (held.some(isOther) || registration.installing || registration.waiting) return;
  const ours = new Set(ALL.map(keyOf));
  await Promise.all(keys.filter(({ url }) => !ours.has(url)).map((key) => cache.delete(key)));
}

// The site's owner may edit this file at any time, so the stored copy is only for want of better.
async function networkSettings() {
  try {
    const response = await fetchChecked("network.json", AbortSignal.timeout(NETWORK_WAIT_MS));
    const cache = await caches.open(cacheName);
    await cache.put(keyOf("network.json"), response.clone()).catch(console.debug);
    return response;
  } catch {
    return (await stored("network.json")) ?? fetch(keyOf("network.json"));
  }
}

async function announce() {
  await clients.claim();
  for (const client of await clients.matchAll()) client.postMessage({ active: version });
}

// A lone tab finishes its round on the files that it has, and gets this release by any reload.
// Several tabs share their matches, so they change together, when one of them asks.
async function install() {
  await fill();
  const tabs = await clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(scope)).length <= 1) await skipWaiting();
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(announce()));

addEventListener("message", (event) => {
  if (event.data === "take over") event.waitUntil(skipWaiting());
  // Filling again mends a cache that the browser has cleared.
  if (event.data === "tidy") event.waitUntil(prune().then(fill).catch(console.debug));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/[?#].*/, "") || "index.html";
  if (path === "network.json") event.respondWith(networkSettings());
  else if (path.startsWith("assets/") || pages.includes(path)) {
    event.respondWith(stored(path).then((response) => response ?? fetch(request)));
  }
});
