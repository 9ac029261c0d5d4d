// Starts Python, shows the progress, and says so if that fails.
import { download } from "./download.js";
import { installer } from "./installer.js";
import { keepOffline } from "./offline.js";
import { fetchArchive, fetchFile, files, importModule, LoadFailure, prefetch, urlOf } from "./site.js";
import { forgetSnapshot, readSnapshot, saveSnapshot } from "./memory_cache.js";
import { storage, storageRead } from "./storage.js";

const progress = document.getElementById("progress");
const notice = document.getElementById("load-error");
const snapshot = readSnapshot();
let failed = false;

function showProgress(share) {
  progress.value = share * progress.max;
}

async function showFailure(error) {
  console.error(error);
  if (failed) return; // the first failure is the cause of the rest
  failed = true;
  const cause = error instanceof LoadFailure ? error.reason : "crash";
  // The snapshot may be at fault. With it gone, this cannot happen twice in a row.
  if (cause === "crash" && (await snapshot) && (await forgetSnapshot())) return location.reload();
  notice.dataset.cause = cause;
  notice.hidden = false;
}

async function startPython() {
  if (!globalThis.WebAssembly || !globalThis.DecompressionStream) {
    throw new LoadFailure("old-browser", "No WebAssembly or DecompressionStream");
  }
  const [{ startPyodide, startPyScript }, { default: createModule }, parts] = await Promise.all([
    importModule("python.js"),
    importModule("pyodide.asm.js"),
    download(snapshot, showProgress),
    storageRead,
  ]);
  const { pyodide, memory } = await startPyodide(createModule, urlOf("pyodide.asm.wasm"), parts);
  startPyScript(pyodide, showFailure);
  const save = () => failed || saveSnapshot({ ...parts, memory });
  if (memory) addEventListener("py:done", save, { once: true });
  return pyodide;
}

const python = startPython();
python.catch(showFailure);
if (/^#(friend|table|join)/i.test(location.hash)) prefetch("people.pack");
// PyScript does not pass on its own failures.
addEventListener("unhandledrejection", ({ reason }) => {
  const fromPyScript = reason?.stack?.includes(urlOf("python.js"));
  if (fromPyScript && document.body.dataset.state === "loading") showFailure(reason);
});
// What Python sees of this script, through bigtwo.web.
globalThis.bigtwoSite = {
  ...{ python, files, urlOf, fetchFile, fetchArchive, importModule },
  ...{ installer, storage },
};
document.getElementById("retry").addEventListener("click", () => location.reload());
keepOffline(notice);
