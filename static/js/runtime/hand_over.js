// Gives Pyodide the files that the page already has, which it would otherwise fetch and compile.
import { loadPyodide } from "pyodide";

// Pyodide takes only URLs, and only logs a failure to instantiate: stand in while it loads.
export async function loadHandedOver({ module, stdlib }, options) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  const stdLibURL = `${options.indexURL}stdlib.zip`;
  const ready = {
    [stdLibURL]: { ok: true, arrayBuffer: () => stdlib.buffer },
    [`${options.indexURL}pyodide.asm.wasm`]: {},
  };
  try {
    return await new Promise((resolve, reject) => {
      globalThis.fetch = async (url, init) => ready[url] ?? fetch(url, init);
      WebAssembly.instantiateStreaming = (_, imports) =>
        WebAssembly.instantiate(module, imports).then((instance) => ({ instance, module }), reject);
      loadPyodide({ ...options, stdLibURL }).then(resolve, reject);
    });
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
