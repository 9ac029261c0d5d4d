"""Imports go one way, and only `web` touches the browser."""

import ast
import sys

import pytest

from builder.compiler import find_imports
from builder.tools import ROOT, read_tree

LAYERS = ["rules", "ai", "game", "storage", "session", "net", "ui", "web"]
BROWSER = {"js", "pyodide", "pyscript", "micropip", "segno"}
SOURCES = read_tree(ROOT / "py", "bigtwo/*/**/*.py")


def forbidden_imports(path, source):
    layer = path.split("/")[1]
    below = {f"bigtwo.{name}" for name in LAYERS[: LAYERS.index(layer) + 1]}
    allowed = sys.stdlib_module_names | below | (BROWSER if layer == "web" else set())
    package = path.rpartition("/")[0].replace("/", ".")
    names = (name.split(".") for name, _ in find_imports(ast.parse(source), package))
    return {".".join(parts[: 2 if parts[0] == "bigtwo" else 1]) for parts in names} - allowed


def test_imports_go_one_way():
    faults = {path: forbidden_imports(path, source) for path, source in SOURCES.items()}
    assert faults["bigtwo/rules/plays.py"] == set()
    assert {path: names for path, names in faults.items() if names} == {}


@pytest.mark.parametrize(
    ("path", "source", "forbidden"),
    [
        ("bigtwo/rules/a.py", "from bigtwo.ai.levels import choose", "bigtwo.ai"),
        ("bigtwo/game/a.py", "def f():\n    from ..ui import scene", "bigtwo.ui"),
        ("bigtwo/ui/a.py", "import js", "js"),
        ("bigtwo/ai/a.py", "import numpy as np", "numpy"),
        ("bigtwo/web/a.py", "from lab import arena", "lab"),
    ],
)
def test_a_wrong_import_is_found(path, source, forbidden):
    assert forbidden_imports(path, source) == {forbidden}
