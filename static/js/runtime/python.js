// Starts Pyodide on the game's compiled Python. The build defines LOCK_FILE, and TRICKS, which
// names the changes to the stock runtime that are switched on (build/builder/runtime/tricks.py).
import { loadPyodide } from "pyodide";
import { loadHandedOver } from "./hand_over.js";
import { loadFromSnapshot, snapshotAfter } from "./snapshot.js";

export * from "./pyscript.js";

const APP_PATH = "/lib/app.zip";
const PRELOAD = `
import gc, sys, zipimport
gc.disable()
sys.path.insert(0, "${APP_PATH}")
for name in zipimport.zipimporter("${APP_PATH}").get_data("preload.txt").decode().split():
    __import__(name)
gc.freeze()
gc.enable()`;

const loadStock = ({ stdlib }, options) =>
  loadPyodide({ ...options, stdLibURL: URL.createObjectURL(new Blob([stdlib])) });

// Resolves to the interpreter, and to a snapshot of its memory if it has just made one.
export async function startPyodide(createModule, wasmURL, parts) {
  // With this, Pyodide runs each task on a stack of its own, where Chromium now and then crashes.
  if (TRICKS.includes("one-stack")) delete WebAssembly.Suspending;
  const load = (options) =>
    (TRICKS.includes("hand-over") ? loadHandedOver : loadStock)(parts, {
      indexURL: new URL(".", wasmURL).href,
      lockFileContents: LOCK_FILE,
      stderr: console.error,
      ...options,
    });
  const pyodide = await (parts.memory
    ? loadFromSnapshot(load, createModule, parts.memory)
    : load({ createPyodideModule: createModule }));
  pyodide.FS.writeFile(APP_PATH, parts.app, { canOwn: true });
  if (parts.memory) return { pyodide };
  const preload = () => pyodide.runPython(PRELOAD);
  if (TRICKS.includes("snapshot")) return { pyodide, memory: snapshotAfter(pyodide, preload) };
  preload();
  return { pyodide };
}
