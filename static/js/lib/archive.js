// The player's record in IndexedDB. It can grow large, so it is read only when it is needed.
import { createStore, promisifyRequest } from "idb-keyval";
import { commit } from "../boot/commit.js";

const store = createStore("bigtwo", "record");

// Values are JSON texts of one line, so that many cross into Python as one string.
export async function read(prefix) {
  const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  const values = await store("readonly", (table) => promisifyRequest(table.getAll(range)));
  return values.join("\n");
}

export const write = async (json) => commit(store, JSON.parse(json));
