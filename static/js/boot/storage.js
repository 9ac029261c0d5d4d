// Small texts in IndexedDB, read while Python starts. bigtwo.web.storage is the other half.
import { createStore, promisifyRequest } from "idb-keyval";
import { commit } from "./commit.js";

const PATIENCE_MS = 15_000; // A database that never answers must not stop the game.
// These names are not scoped to the site's path, because the record never was.
const state = createStore("bigtwo-state", "state");
const tabs = new BroadcastChannel("bigtwo-state");
const lockName = (key) => `bigtwo-state ${key}`;
const releases = new Map();
let values = {};

function inTime(promise) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("Storage does not answer")), PATIENCE_MS);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

// The values of these keys, or of all keys. A missing one is null.
const read = async (wanted) =>
  state("readonly", async (table) => {
    const requests = wanted?.map((key) => table.get(key)) ?? [table.getAllKeys(), table.getAll()];
    const results = await Promise.all(requests.map(promisifyRequest));
    const [keys, texts] = wanted ? [wanted, results] : results;
    return Object.fromEntries(keys.map((key, index) => [key, texts[index] ?? null]));
  });

async function write(changes) {
  // What could not be read at the start must not be overwritten unseen.
  storage.wasRead ||= Object.keys(await read()).length === 0;
  if (!storage.wasRead) throw new Error("Storage was not read at the start");
  await commit(state, changes);
  tabs.postMessage(Object.keys(changes));
}

async function heldLocks() {
  const locks = await navigator.locks?.query().catch(console.debug);
  return locks?.held.map(({ name }) => name) ?? [];
}

function lose(key) {
  if (releases.delete(key)) storage.onLockLost(key);
}

export const storage = {
  wasRead: false,
  // Python replaces these two once it has taken the values.
  onChange: (json) => Object.assign(values, JSON.parse(json)),
  onLockLost() {},

  peek: (key) => values[key],

  takeValues() {
    const json = JSON.stringify(values, (_, value) => value ?? undefined);
    values = {};
    return json;
  },

  // Resolves to "", "full" or "blocked".
  write: (json) =>
    inTime(write(JSON.parse(json))).then(
      () => "",
      (error) => (error?.name === "QuotaExceededError" ? "full" : "blocked"),
    ),

  lock(key) {
    const released = new Promise((resolve) => releases.set(key, resolve));
    const release = releases.get(key);
    navigator.locks?.request(lockName(key), { steal: true }, () => released).catch((error) => {
      if (error.name === "AbortError" && releases.get(key) === release) lose(key);
    });
  },

  unlock(key) {
    releases.get(key)?.();
    releases.delete(key);
  },

  isLocked: async (key) => (await heldLocks()).includes(lockName(key)),

  // Every page holds a lock that names its release: see offline.js.
  isOtherReleaseOpen: async () =>
    new Set((await heldLocks()).filter((name) => name.startsWith("bigtwo release "))).size > 1,
};

tabs.onmessage = async ({ data: keys }) => {
  if (!navigator.locks) keys.forEach(lose); // On plain HTTP, the tab that writes takes over.
  const changes = await read(keys).catch(console.debug);
  if (changes) storage.onChange(JSON.stringify(changes));
};

export const storageRead = inTime(read()).then((stored) => {
  values = stored;
  storage.wasRead = true;
}, console.debug);
