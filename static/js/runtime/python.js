// Starts Pyodide on our compiled Python, and hands it to PyScript.
import { hooks } from "@pyscript/core/src/core.js";
import { loadPyodide as loadStockPyodide } from "pyodide";

const APP_PATH = "/lib/app.zip";
const STDLIB_URL = new URL("stdlib.zip", import.meta.url).href;
const WASM_URL = new URL("pyodide.asm.wasm", import.meta.url).href;
const PRELOAD = `
import gc, sys, zipimport
gc.disable()
sys.path.insert(0, "${APP_PATH}")
for name in zipimport.zipimporter("${APP_PATH}").get_data("preload.txt").decode().split():
    __import__(name)
gc.freeze()
gc.enable()`;
const headerLength = (snapshot) => new DataView(snapshot.buffer).getUint32(4, true);

let provide, setFailureHandler;
const started = new Promise((resolve) => (provide = resolve));
const failureHandler = new Promise((resolve) => (setFailureHandler = resolve));
// PyScript's `interpreter` is this module.
export const loadPyodide = () => started;
// PyScript reports here an exception that ends main.py.
hooks.main.onReady.add(async ({ io }) => (io.stderr = await failureHandler));
// We start no workers, and PyScript would prepare this hook with `eval`, which the CSP forbids.
hooks.worker.onBeforeRunAsync.clear();
// This would only replace `input`, which the game never calls.
hooks.main.codeBeforeRun.clear();

// Pyodide takes only URLs, and only logs a failure to instantiate: stand in while it loads.
async function loadFrom({ module, stdlib }, options) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  const ready = { [STDLIB_URL]: { ok: true, arrayBuffer: () => stdlib.buffer }, [WASM_URL]: {} };
  try {
    return await new Promise((resolve, reject) => {
      globalThis.fetch = async (url, init) => ready[url] ?? fetch(url, init);
      WebAssembly.instantiateStreaming = (_, imports) =>
        WebAssembly.instantiate(module, imports).then((instance) => ({ instance, module }), reject);
      loadStockPyodide(options).then(resolve, reject);
    });
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

// The stack is dead between calls, and is two fifths of the memory in use.
const stackOf = (wasm) => [wasm._emscripten_stack_get_end(), wasm._emscripten_stack_get_base()];

// Pyodide's header, then the memory below the stack, then the memory above it.
function takeSnapshot(pyodide) {
  // Set only now: as an option, it would wrap every JavaScript object that Python touches.
  pyodide._api.config._makeSnapshot = true;
  const wasm = pyodide._module;
  const whole = pyodide.makeMemorySnapshot();
  const header = headerLength(whole);
  const [low, high] = stackOf(wasm);
  whole.copyWithin(header + low, header + high, header + wasm._sbrk(0));
  return whole.subarray(0, header + wasm._sbrk(0) - (high - low));
}

function restoreMemory(wasm, snapshot) {
  const memory = snapshot.subarray(headerLength(snapshot));
  const [low, high] = stackOf(wasm);
  const size = memory.length + high - low;
  if (size > wasm.HEAP8.length) wasm.growMemory(size);
  wasm.HEAPU8.set(memory.subarray(0, low));
  wasm.HEAPU8.set(memory.subarray(low), high);
}

// Resolves to the interpreter, and to a snapshot of its memory unless it started from one.
export async function startPyodide(createModule, parts) {
  const { memory, app } = parts;
  // With this, Pyodide runs each task on a stack of its own, where Chromium now and then crashes.
  delete WebAssembly.Suspending;
  const pyodide = await loadFrom(parts, {
    async createPyodideModule(settings) {
      const wasm = await createModule(settings);
      if (memory) restoreMemory(wasm, memory);
      return wasm;
    },
    indexURL: new URL(".", import.meta.url).href,
    stdLibURL: STDLIB_URL,
    lockFileContents: LOCK_FILE,
    stderr: console.error,
    _loadSnapshot: memory?.slice(0, headerLength(memory)),
  });
  delete pyodide._api.config.createPyodideModule; // which would keep the snapshot in memory
  pyodide.FS.writeFile(APP_PATH, app, { canOwn: true });
  if (memory) {
    pyodide.pyimport("random").seed();
    return { pyodide };
  }
  const held = pyodide._module._hiwire_num_refs();
  pyodide.runPython(PRELOAD);
  if (pyodide._module._hiwire_num_refs() !== held) {
    throw new Error("A module keeps a JavaScript object as it is imported, and a snapshot cannot");
  }
  return { pyodide, memory: takeSnapshot(pyodide) };
}

export function startPyScript(pyodide, onFailure) {
  setFailureHandler(onFailure);
  provide(pyodide);
}
