"""The changes to Pyodide and PyScript that make the start quick. Each can be left out alone."""

from enum import StrEnum

from builder.tools import NODE_MODULES


class Trick(StrEnum):
    FEWER_EXPORTS = "fewer-exports"  # slim.mjs
    BLANK_CODECS = "blank-codecs"  # slim.mjs, codec_tables.py
    EAGER_SCRIPT = "eager-script"  # slim.mjs
    SMALL_STDLIB = "small-stdlib"  # stdlib.py
    LEAN_PYSCRIPT = "lean-pyscript"  # lean_pyscript.mjs, static/js/runtime/pyscript.js
    HAND_OVER = "hand-over"  # static/js/runtime/hand_over.js
    SNAPSHOT = "snapshot"  # static/js/runtime/snapshot.js
    ONE_STACK = "one-stack"  # static/js/runtime/python.js


Tricks = frozenset[Trick]
ALL_TRICKS: Tricks = frozenset(Trick)
STOCK: Tricks = frozenset()

LOADER, GLUE, WASM = (f"pyodide/pyodide.{kind}" for kind in ("mjs", "asm.mjs", "asm.wasm"))
# Text that a trick expects in npm's files. The tricks that cut also check what they have cut.
RELIES_ON = {
    Trick.FEWER_EXPORTS: {GLUE: ["function assignWasmExports(wasmExports){"]},
    Trick.BLANK_CODECS: {WASM: ["multibytecodec.map"]},
    Trick.EAGER_SCRIPT: {GLUE: ["export default _createPyodideModule;"]},
    Trick.LEAN_PYSCRIPT: {"@pyscript/core/src/hooks.js": ["onBeforeRunAsync:", "codeBeforeRun:"]},
    Trick.HAND_OVER: {LOADER: ["WebAssembly.instantiateStreaming(", "fetch(", ".arrayBuffer()"]},
    Trick.SNAPSHOT: {
        LOADER: ["_loadSnapshot", "createPyodideModule"],
        GLUE: ["_makeSnapshot", "makeMemorySnapshot", "growMemory"],
        WASM: ["sbrk", "emscripten_stack_get_end", "emscripten_stack_get_base", "hiwire_num_refs"],
    },
    Trick.ONE_STACK: {GLUE: ['"Suspending"in WebAssembly']},
}


def no_longer_applies(trick: Trick, reason: str) -> SystemExit:
    return SystemExit(
        f"The trick {trick} no longer applies: {reason}. Mend it, or build --without {trick}."
    )


def check(tricks: Tricks) -> None:
    for trick in sorted(tricks):
        for path, texts in RELIES_ON.get(trick, {}).items():
            content = (NODE_MODULES / path).read_bytes()
            if missing := [text for text in texts if text.encode() not in content]:
                raise no_longer_applies(trick, f"{path} lacks {missing[0]!r}")
