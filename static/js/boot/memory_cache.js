// Keeps Python's memory as it was once the game's modules had loaded, so that later starts skip
// loading them. It is taken before the page runs, and holds nothing of the player's.
import { scoped, urlOf, version } from "./site.js";

const cacheName = scoped("snapshot");
const PARTS = ["memory", "stdlib", "app"];
const ROOM_TO_SPARE = 200e6; // matches need the space more
// An update of the browser may change what Pyodide found it able to do.
const keyOf = (part) => `${urlOf(part)}?${version}-${encodeURIComponent(navigator.userAgent)}`;

// Storage may be blocked, full or absent. Then Python merely starts the slow way.
const quietly = (use) => async (argument) => {
  try {
    return await use(argument);
  } catch (error) {
    console.debug("No snapshot:", error);
  }
};

export const forgetSnapshot = quietly(() => caches.delete(cacheName));

export const readSnapshot = quietly(async () => {
  const stored = await Promise.all(PARTS.map((part) => caches.match(keyOf(part), { cacheName })));
  const read = async (part, index) => [part, new Uint8Array(await stored[index].arrayBuffer())];
  if (stored.every(Boolean)) {
    return { read: async () => Object.fromEntries(await Promise.all(PARTS.map(read))) };
  }
});

export const saveSnapshot = quietly(async (parts) => {
  await caches.delete(cacheName);
  const { quota, usage } = (await navigator.storage?.estimate?.()) ?? {};
  if (quota - usage < ROOM_TO_SPARE) return;
  const cache = await caches.open(cacheName);
  for (const part of PARTS) await cache.put(keyOf(part), new Response(parts[part]));
});
