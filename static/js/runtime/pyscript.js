// Hands PyScript an interpreter that is already running.
import { hooks } from "@pyscript/core";

let provide, setFailureHandler;
const started = new Promise((resolve) => (provide = resolve));
const failureHandler = new Promise((resolve) => (setFailureHandler = resolve));

// PyScript's `interpreter` is this bundle, so PyScript calls this.
export const loadPyodide = () => started;

export function startPyScript(pyodide, onFailure) {
  setFailureHandler(onFailure);
  provide(pyodide);
}

// PyScript reports here an exception that ends main.py.
hooks.main.onReady.add(async ({ io }) => (io.stderr = await failureHandler));
if (TRICKS.includes("lean-pyscript")) {
  // We start no workers, and PyScript would prepare this hook with `eval`, which the CSP forbids.
  hooks.worker.onBeforeRunAsync.clear();
  // This would only replace `input`, which the game never calls.
  hooks.main.codeBeforeRun.clear();
}
