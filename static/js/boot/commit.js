// Writes to an idb-keyval store, all or nothing. A value of null removes its key.
// Resolves once the changes are on the disk itself, which idb-keyval's own writes do not wait for.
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
