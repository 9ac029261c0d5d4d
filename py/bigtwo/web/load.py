"""What the page fetches only when it is needed. Each raises `LoadError` if it cannot."""

import asyncio
import importlib
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType
from typing import Any

import js
from pyodide.ffi import JsException

_installing, _fetching_pack = asyncio.Lock(), asyncio.Lock()


class LoadError(OSError):
    """A file of the site is missing, or the site cannot be reached."""


@contextmanager
def _loading(name: str) -> Iterator[None]:
    try:
        yield
    except JsException as error:
        raise LoadError(f"{name} could not be loaded: {error}") from error


async def import_js(name: str) -> Any:
    """The module bundled from static/js/lib/NAME.js."""
    with _loading(name):
        return await js.bigtwoSite.importModule(f"{name}.js")


async def fetch_bytes(name: str) -> bytes:
    """A file of the site by its bare name, such as `expert.bin` or `network.json`."""
    with _loading(name):
        response = await js.bigtwoSite.fetchFile(name)
        return bytes((await response.arrayBuffer()).to_bytes())


async def install_wheel(name: str) -> ModuleType:
    """Install one of the site's wheels with micropip, unless that is done, and import it."""
    async with _installing:
        if name not in sys.modules:
            await add_pack("installer")
            micropip = importlib.import_module("micropip")
            await micropip.install(f"emfs:{await _fetch_wheel(name)}", deps=False)
        return importlib.import_module(name)


async def add_pack(name: str) -> None:
    """Make the modules in NAME.pack importable, unless that is done."""
    archive = Path(f"/lib/{name}.zip")
    async with _fetching_pack:
        if not archive.exists():
            with _loading(name):
                archive.write_bytes((await js.bigtwoSite.fetchArchive(f"{name}.pack")).to_bytes())
            sys.meta_path.insert(0, _ArchiveFinder(archive))


class _ArchiveFinder:
    """Finds modules in an archive, even those of a package that began elsewhere."""

    def __init__(self, archive: Path) -> None:
        self._archive = archive

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, [str(self._archive.joinpath(*name.split(".")[:-1]))])
        return spec if spec and spec.loader else None  # not a bare folder of such a package


async def _fetch_wheel(name: str) -> Path:
    [file] = (file for file in js.Object.keys(js.bigtwoSite.files) if file.startswith(f"{name}-"))
    path = Path("/tmp", file)
    path.write_bytes(await fetch_bytes(file))
    return path
