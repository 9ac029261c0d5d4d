"""The Python that the browser gets, compiled, in three archives.

- app.pack: the game.
- stdlib.pack: as much of the standard library as the game uses.
- installer.pack: micropip, and what else it and the wheels use, fetched with the first wheel.

A pack is a zip that is gzipped whole, which is smaller, and which the browser inflates faster.
"""

import base64
import gzip
import json
import zipfile
from pathlib import Path

from builder.modules import (
    IMPORTED_UNSEEN,
    INSTALLER,
    STAND_INS,
    Modules,
    imports_of,
    is_needless,
    module_name,
    reachable,
)
from builder.pyodide import run_in_pyodide
from builder.tools import (
    BUILD,
    BUILDER,
    CACHE,
    NODE_MODULES,
    NPM_CACHE,
    ROOT,
    Files,
    cached,
    digest,
    digest_of_files,
    read_tree,
    unzip,
    zip_up,
)

COMPILER = BUILDER / "compiler.py"
COMPILER_INPUTS = [NODE_MODULES / "pyodide/package.json", COMPILER, BUILDER / "pyodide.mjs"]
# What a solo round imports by a computed name or inside a function.
FOR_THE_FIRST_HAND = [
    *(f"bigtwo.ui.screens.{name}" for name in ("home", "solo", "record.recording")),
    *(f"bigtwo.ai.{name}" for name in ("easy", "normal", "hard")),
]


def compile_modules(files: Files, stdlib: Path | None) -> Modules:
    code = (
        COMPILER.read_text("utf-8") + "\n{path: compile_module(path, data[path]) for path in data}"
    )
    sources = {path: source.decode() for path, source in files.items() if path.endswith(".py")}
    modules: Modules = run_in_pyodide(code, sources, stdlib=stdlib)
    return modules


def bytecode(modules: Modules) -> Files:
    return {path + "c": base64.b64decode(module["pyc"]) for path, module in modules.items()}


def pack(files: Files) -> bytes:
    return gzip.compress(zip_up(files), compresslevel=6, mtime=0)


def compile_libraries(into: Path, wheels: Files) -> None:
    print("Compiling the standard library (only once)...", flush=True)
    files = unzip((NODE_MODULES / "pyodide/python_stdlib.zip").read_bytes())
    files |= STAND_INS | read_tree(NODE_MODULES / "@pyscript/core/src/stdlib", "pyscript/*.py")
    for wheel in wheels.values():
        files |= unzip(wheel)
    modules = compile_modules({path: files[path] for path in files if not is_needless(path)}, None)
    (into / "modules.zip").write_bytes(zip_up(bytecode(modules)))
    (into / "modules.json").write_text(json.dumps(modules))


def compile_game(sources: Files, stdlib: Path) -> Modules:
    """Compile, starting Pyodide only for files that have changed."""
    store = CACHE / "game.json"
    known: Modules = json.loads(store.read_bytes()) if store.exists() else {}
    compiler = digest_of_files(COMPILER_INPUTS).encode()
    keys = {path: digest(compiler, path.encode(), source) for path, source in sources.items()}
    if changed := {path: sources[path] for path in sources if keys[path] not in known}:
        known |= {keys[path]: module for path, module in compile_modules(changed, stdlib).items()}
        unfinished = store.with_suffix(".new")
        unfinished.write_text(json.dumps({key: known[key] for key in keys.values()}))
        unfinished.replace(store)
    return {path: known[key] for path, key in keys.items()}


def preload_list(game: Modules) -> bytes:
    """What a first hand needs, which is imported before the snapshot is taken."""
    loaded = reachable(game, ["main", *FOR_THE_FIRST_HAND], lazily=False)
    return "\n".join(sorted(module_name(path) for path in loaded if path != "main.py")).encode()


def compiled_wheel(wheel: bytes, libraries: Modules) -> bytes:
    files = unzip(wheel)
    modules = {path: libraries[path] for path in files if path in libraries}
    rest = {path: files[path] for path in files if path not in modules}
    return zip_up(rest | bytecode(modules), zipfile.ZIP_DEFLATED)


def build_python(wheels: Files) -> Files:
    inputs = [*COMPILER_INPUTS, BUILD / "wheels.txt", Path(__file__), BUILDER / "modules.py"]
    folder = cached(NPM_CACHE / "python", inputs, lambda into: compile_libraries(into, wheels))
    libraries: Modules = json.loads((folder / "modules.json").read_bytes())
    sources = read_tree(ROOT / "py", "bigtwo/**/*.py") | read_tree(ROOT / "py", "main.py")
    del sources["bigtwo/cli.py"]
    game = compile_game(sources, folder / "modules.zip")

    served = {name: wheel for name, wheel in wheels.items() if not name.startswith("micropip-")}
    in_wheels = {path for wheel in served.values() for path in unzip(wheel)}
    stdlib = reachable(libraries, [*IMPORTED_UNSEEN, *imports_of(game)])
    later = reachable(libraries, ["micropip", *INSTALLER, *map(module_name, in_wheels)])
    installer = {path: later[path] for path in later.keys() - stdlib.keys() - in_wheels}
    app = bytecode(game) | {"preload.txt": preload_list(game)}
    del app["main.pyc"]  # PyScript runs it from the page
    return {
        "app.pack": pack(app),
        "stdlib.pack": pack(bytecode(stdlib)),
        "installer.pack": pack(bytecode(installer)),
        **{name: compiled_wheel(wheel, libraries) for name, wheel in served.items()},
    }
