// Writes Pyodide without what only other packages would use: `node slim.mjs FOLDER TRICK...`.
// That takes a seventh off its download, and a good part of its start.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import binaryen from "binaryen";
import { loadPyodide } from "pyodide";

const [folder, ...tricks] = process.argv.slice(2);
const read = (path) => readFileSync(new URL(path, import.meta.url));
const stock = (name) => read(`../../node_modules/pyodide/${name}`);
// Those that the stock file uses. No other may creep in, or older browsers would refuse it.
const FEATURES = [
  ...["BulkMemory", "BulkMemoryOpt", "CallIndirectOverlong", "ExceptionHandling", "Multivalue"],
  ...["MutableGlobals", "NontrappingFPToInt", "ReferenceTypes", "SignExt"],
];
// What static/js/runtime/snapshot.js calls.
const FOR_SNAPSHOTS = "sbrk emscripten_stack_get_end emscripten_stack_get_base hiwire_num_refs";
const BINDINGS = /var ([\w$,]+);function assignWasmExports\(wasmExports\)\{(.*?)\}/;

// The site leaves out the Chinese, Japanese and Korean codecs, so nothing can read their tables.
async function blankCodecTables(wasm) {
  const pyodide = await loadPyodide();
  const tables = pyodide.runPython(`${read("codec_tables.py")}\nlist(codec_tables())`).toJs();
  const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);
  const share = total(tables.map((it) => blank(wasm, it))) / total(tables.map((it) => it.length));
  if (!(share > 0.8)) throw new Error("blank-codecs no longer applies: the tables were not found");
}

// Returns how many bytes it blanked. The linker splits some tables, so these are sought in halves.
function blank(wasm, bytes) {
  const start = wasm.indexOf(bytes);
  if (start >= 0 && start === wasm.lastIndexOf(bytes)) {
    wasm.fill(0, start, start + bytes.length);
    return bytes.length;
  }
  if (bytes.length <= 4000) return 0;
  const half = bytes.length >> 1;
  return blank(wasm, bytes.subarray(0, half)) + blank(wasm, bytes.subarray(half));
}

// Pyodide exports all of its C for extension modules, and the game loads none.
function unusedExports(wasm, script) {
  const module = new WebAssembly.Module(wasm);
  const users = `${script.replace(BINDINGS, "")} ${stock("pyodide.mjs")} ${FOR_SNAPSHOTS}`;
  const used = new Set(users.match(/[\w$]+/g));
  for (const { name } of WebAssembly.Module.imports(module)) used.add(name);
  return WebAssembly.Module.exports(module)
    .filter(({ kind }) => kind === "function" || kind === "global")
    .map(({ name }) => name)
    .filter((name) => !used.has(name) && !used.has(`_${name}`));
}

function withoutExports(wasm, names) {
  const features = FEATURES.reduce((all, name) => all | binaryen.Features[name], 0);
  const module = binaryen.readBinary(wasm, features);
  for (const name of names) module.removeExport(name);
  module.runPasses(["remove-unused-module-elements"]);
  return module.emitBinary();
}

function withoutBindings(script, names) {
  const dropped = new Set(names);
  return script.replace(BINDINGS, (_, variables, bindings) => {
    const declared = variables.split(",").filter((name) => !dropped.has(name.replace(/^_/, "")));
    const bound = bindings
      .split(";")
      .filter((line) => !dropped.has(line.match(/Exports\["(.+)"\]/)[1]));
    return `var ${declared.join()};function assignWasmExports(wasmExports){${bound.join(";")}}`;
  });
}

// Browsers compile a function in brackets as it downloads, and keep the result.
const eager = (script) => `export default (${script.replace(/export default \w+;/, "")});`;

let wasm = stock("pyodide.asm.wasm");
let script = stock("pyodide.asm.mjs").toString();
if (tricks.includes("blank-codecs")) await blankCodecTables(wasm);
if (tricks.includes("fewer-exports")) {
  const unused = unusedExports(wasm, script);
  if (unused.length < 1000) throw new Error("fewer-exports no longer applies: few are unused");
  [wasm, script] = [withoutExports(wasm, unused), withoutBindings(script, unused)];
}
if (tricks.includes("eager-script")) script = eager(script);
writeFileSync(join(folder, "pyodide.asm.wasm"), wasm);
writeFileSync(join(folder, "pyodide.asm.js"), script); // not every host knows the type of .mjs
