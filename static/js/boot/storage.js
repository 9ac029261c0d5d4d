// Small texts in IndexedDB, read while Python starts. bigtwo.web.storage is the other half.
import { createStore, promisifyRequest } from "idb-keyval";

const PATIENCE_MS = 15_000; // A database that never answers must not stop the game.
// These names are not scoped to the site's path, because the record never was.
const state = createStore("bigtwo-state", "state");
const tabs = new BroadcastChannel("bigtwo-state");
const lockName = (key) => `bigtwo-state ${key}`;
const releases = new Map();
let wasRead = false;

function inTime(promise) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("Storage does not answer")), PATIENCE_MS);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

// The values of these keys, or of all keys. A missing one is null.
const read = async (wanted) =>
  state("readonly", async (table) => {
    const requests = wanted ? wanted.map((key) => table.get(key)) : [table.getAllKeys(), table.getAll()];
    const results = await Promise.all(requests.map(promisifyRequest));
    const [keys, values] = wanted ? [wanted, results] : results;
    return Object.fromEntries(keys.map((key, index) => [key, values[index] ?? null]));
  });

// Resolves once the changes are on the disk itself. A value of null removes its key.
export const commit = (store, changes) =>
  store("readonly", ({ name, transaction: { db } }) => {
    const transaction = db.transaction(name, "readwrite", { durability: "strict" });
    const table = transaction.objectStore(name);
    for (const [key, value] of Object.entries(changes)) {
      if (value === null) table.delete(key);
      else table.put(value, key);
    }
    transaction.commit(); // It then completes even if the page closes.
    return new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
  });

async function write(changes) {
  // What could not be read at the start must not be overwritten unseen.
  wasRead ||= Object.keys(await read()).length === 0;
  if (!wasRead) throw new Error("Storage was not read at the start");
  await commit(state, changes);
  tabs.postMessage(Object.keys(changes));
}

function lose(key) {
  if (releases.delete(key)) storage.onLockLost(key);
}

export const storage = {
  values: {},
  trouble: "",
  // Python replaces these two once it has taken the values.
  onChange: (json) => Object.assign(storage.values, JSON.parse(json)),
  onLockLost() {},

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

  // The names of the locks that any tab holds, one to a line.
  async lockNames() {
    const { held = [] } = (await navigator.locks?.query().catch(console.debug)) ?? {};
    return held.map(({ name }) => name).join("\n");
  },
};

tabs.onmessage = async ({ data: keys }) => {
  if (!navigator.locks) keys.forEach(lose); // On plain HTTP, the tab that writes takes over.
  const values = await read(keys).catch(console.debug);
  if (values) storage.onChange(JSON.stringify(values));
};

export const storageRead = inTime(read()).then(
  (values) => {
    storage.values = values;
    wasRead = true;
  },
  () => (storage.trouble = "blocked"),
);
