"""The Python that the browser gets, compiled, in four archives.

- app.pack: the game.
- people.pack: the parts of it that only a table with people needs, fetched on the way to one.
- stdlib.pack: as much of the standard library as the game uses.
- installer.pack: micropip, and what else it and the wheels use, fetched with the first wheel.

A pack is a zip that is gzipped whole, which is smaller, and which the browser inflates faster.
"""

import base64
import gzip
import json
import zipfile
from pathlib import Path

from builder.modules import Modules, imports_of, module_name, reachable
from builder.pyodide import run_in_pyodide
from builder.runtime import stdlib
from builder.runtime.tricks import Trick, Tricks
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
STOCK_STDLIB = NODE_MODULES / "pyodide/python_stdlib.zip"
# What the first hand loads through ui/lazy.py. With all that they import, they are loaded ahead.
FOR_THE_FIRST_HAND = [
    f"bigtwo.ui.{name}" for name in ("screens.home", "screens.solo", "screens.record.recording")
]
FOR_PEOPLE = tuple(f"bigtwo/{it}/" for it in ("net", "web/net", "ui/evening", "ui/screens/people"))


def compile_modules(files: Files, library: Path | None) -> Modules:
    code = (
        COMPILER.read_text("utf-8") + "\n{path: compile_module(path, data[path]) for path in data}"
    )
    sources = {path: source.decode() for path, source in files.items() if path.endswith(".py")}
    modules: Modules = run_in_pyodide(code, sources, stdlib=library)
    return modules


def bytecode(modules: Modules) -> Files:
    return {path + "c": base64.b64decode(module["pyc"]) for path, module in modules.items()}


def pack(files: Files) -> bytes:
    return gzip.compress(zip_up(files), compresslevel=9, mtime=0)


def pyscript_package() -> Files:
    return read_tree(NODE_MODULES / "@pyscript/core/src/stdlib", "pyscript/*.py")


def compile_libraries(into: Path, wheels: Files, small: bool) -> None:
    print("Compiling the standard library (only once)...", flush=True)
    files = unzip(STOCK_STDLIB.read_bytes())
    if small:
        stdlib.check(files)
        files = stdlib.pruned(files)
    for package in (pyscript_package(), *map(unzip, wheels.values())):
        files |= package
    modules = compile_modules(files, None)
    (into / "modules.zip").write_bytes(zip_up(bytecode(modules)))
    (into / "modules.json").write_text(json.dumps(modules))


def compile_game(sources: Files, library: Path) -> Modules:
    """Compile, starting Pyodide only for files that have changed."""
    store = CACHE / "game.json"
    known: Modules = json.loads(store.read_bytes()) if store.exists() else {}
    compiler = digest_of_files(COMPILER_INPUTS).encode()
    keys = {path: digest(compiler, path.encode(), source) for path, source in sources.items()}
    if changed := {path: sources[path] for path in sources if keys[path] not in known}:
        known |= {keys[path]: module for path, module in compile_modules(changed, library).items()}
        unfinished = store.with_suffix(".new")
        unfinished.write_text(json.dumps({key: known[key] for key in keys.values()}))
        unfinished.replace(store)
    return {path: known[key] for path, key in keys.items()}


def preload_list(game: Modules) -> bytes:
    """What a first hand needs, which is imported before PyScript starts."""
    if unknown := set(FOR_THE_FIRST_HAND) - set(map(module_name, game)):
        raise SystemExit(f"FOR_THE_FIRST_HAND, in {__file__}, names no module: {unknown}")
    paths = reachable(game, ["main", *FOR_THE_FIRST_HAND], lambda path: game[path]["imports"])
    paths.remove("main.py")
    for path in paths:
        if any(name.split(".")[0] == "pyscript" for name in game[path]["imports"]):
            raise SystemExit(f"{path} is loaded before PyScript starts, so it cannot import it.")
    return "\n".join(sorted(map(module_name, paths))).encode()


def game_packs(game: Modules) -> Files:
    """app.pack and people.pack. The first has whatever the rest of the game imports from people."""
    rest = [module_name(path) for path in game if not path.startswith(FOR_PEOPLE)]
    early = reachable(game, rest, lambda path: game[path]["imports"])
    app = bytecode({path: game[path] for path in early}) | {"preload.txt": preload_list(game)}
    del app["main.pyc"]  # PyScript runs it from the page
    people = bytecode({path: game[path] for path in game.keys() - early})
    return {"app.pack": pack(app), "people.pack": pack(people)}


def compiled_wheel(wheel: bytes, libraries: Modules) -> bytes:
    files = unzip(wheel)
    modules = {path: libraries[path] for path in files if path in libraries}
    rest = {path: files[path] for path in files if path not in modules}
    return zip_up(rest | bytecode(modules), zipfile.ZIP_DEFLATED)


def library_packs(libraries: Modules, game: Modules, wheels: Files, tricks: Tricks) -> Files:
    """stdlib.pack and installer.pack. `wheels` are those that the site serves as they are."""
    if Trick.SMALL_STDLIB in tricks:
        in_wheels = {path for wheel in wheels.values() for path in unzip(wheel)}
        first = stdlib.needed(libraries, [*stdlib.IMPORTED_UNSEEN, "pyscript", *imports_of(game)])
        for_wheels = ["micropip", *stdlib.INSTALLER, *map(module_name, in_wheels)]
        later = stdlib.needed(libraries, for_wheels).keys() - first.keys() - in_wheels
        library = bytecode(first)
    else:
        later = {path for path in libraries if path.startswith("micropip/")}
        library = unzip(STOCK_STDLIB.read_bytes()) | pyscript_package()
    if Trick.LEAN_PYSCRIPT not in tricks:  # it then writes out its own package
        library = {path: library[path] for path in library if not path.startswith("pyscript/")}
    installer = bytecode({path: libraries[path] for path in later})
    return {"stdlib.pack": pack(library), "installer.pack": pack(installer)}


def build_python(wheels: Files, tricks: Tricks) -> Files:
    small = Trick.SMALL_STDLIB in tricks
    folder = cached(
        NPM_CACHE / ("small-stdlib" if small else "whole-stdlib"),
        [*COMPILER_INPUTS, BUILD / "wheels.txt", Path(stdlib.__file__)],
        lambda into: compile_libraries(into, wheels, small),
    )
    libraries: Modules = json.loads((folder / "modules.json").read_bytes())
    sources = read_tree(ROOT / "py", "bigtwo/**/*.py") | read_tree(ROOT / "py", "main.py")
    del sources["bigtwo/cli.py"], sources["bigtwo/export.py"]
    game = compile_game(sources, folder / "modules.zip")
    served = {name: wheel for name, wheel in wheels.items() if not name.startswith("micropip-")}
    return {
        **game_packs(game),
        **library_packs(libraries, game, served, tricks),
        **{name: compiled_wheel(wheel, libraries) for name, wheel in served.items()},
    }
