// Copies Python's memory once the game's modules are imported, and starts from such a copy.
const headerLength = (snapshot) => new DataView(snapshot.buffer).getUint32(4, true);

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

// Calls `prepare`, and returns the memory that it leaves.
export function snapshotAfter(pyodide, prepare) {
  const held = pyodide._module._hiwire_num_refs();
  prepare();
  if (pyodide._module._hiwire_num_refs() !== held) {
    throw new Error("A module keeps a JavaScript object as it is imported, and a snapshot cannot");
  }
  return takeSnapshot(pyodide);
}

// `load` takes the options of Pyodide's `loadPyodide`.
export async function loadFromSnapshot(load, createModule, snapshot) {
  const pyodide = await load({
    async createPyodideModule(settings) {
      const wasm = await createModule(settings);
      restoreMemory(wasm, snapshot);
      return wasm;
    },
    _loadSnapshot: snapshot.slice(0, headerLength(snapshot)),
  });
  delete pyodide._api.config.createPyodideModule; // which would keep the snapshot in memory
  pyodide.pyimport("random").seed();
  return pyodide;
}
