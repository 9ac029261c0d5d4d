// Gets the large parts that Python starts from, and reports how much of them has arrived.
import { keepForOffline } from "./offline.js";
import { failedDownload, fetchArchive, fetchFile, files, LoadFailure } from "./site.js";

const WASM = "pyodide.asm.wasm";
const PARTS = [WASM, "stdlib.pack", "app.pack"];
const sizeOf = (name) => files[name][1];

// Reads a copy of the response to its end, and resolves to another copy if all of it came.
async function count(name, response, onBytes) {
  const [reader, kept] = [response.clone().body.getReader(), response.clone()];
  let size = 0;
  for (let chunk; !(chunk = await reader.read()).done; size += chunk.value.length) {
    onBytes(chunk.value.length);
  }
  if (size !== sizeOf(name)) throw new Error(`${size} bytes, not ${sizeOf(name)}`);
  return kept;
}

function compile(response) {
  const headers = { "Content-Type": "application/wasm" };
  // Some hosts do not know the type. Only an untouched response gets the browser's code cache.
  const typed = response.headers.get("Content-Type") === headers["Content-Type"];
  return WebAssembly.compileStreaming(typed ? response : new Response(response.body, { headers }));
}

// Resolves to { module, stdlib, app }, and to `memory` as well if there is a snapshot.
export async function download(readingSnapshot, onProgress) {
  // Counting costs time, and is no use when the service worker has the files at hand.
  const atHand = Boolean(navigator.serviceWorker?.controller);
  const total = PARTS.reduce((sum, name) => sum + sizeOf(name), 0);
  const copies = [];
  let arrived = 0;

  async function get(name) {
    const response = await fetchFile(name);
    if (!atHand) {
      const onBytes = (bytes) => onProgress((arrived += bytes) / total);
      const copy = count(name, response, onBytes).catch(failedDownload(name));
      copy.catch(() => {}); // reported below
      copies.push(copy);
    }
    return response;
  }
  async function explain(error) {
    await Promise.all(copies); // a file that was cut short does not compile either
    if (error instanceof WebAssembly.CompileError) throw new LoadFailure("old-browser", `${error}`);
    return failedDownload(WASM)(error);
  }
  async function archives() {
    const unpack = (name) => fetchArchive(name, get(name));
    const [stdlib, app] = await Promise.all([unpack("stdlib.pack"), unpack("app.pack")]);
    return { stdlib, app };
  }

  const [module, parts] = await Promise.all([
    get(WASM).then(compile).catch(explain),
    readingSnapshot.then((snapshot) => snapshot?.read() ?? archives()),
  ]);
  keepForOffline(await Promise.all(copies));
  onProgress(1);
  return { module, ...parts };
}
