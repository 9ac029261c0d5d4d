"""Imports go one way, and only `web` touches the browser."""

import ast
import sys
from graphlib import CycleError, TopologicalSorter
from importlib import import_module

import pytest

from bigtwo.ui import lazy
from builder.compiler import find_imports
from builder.modules import module_name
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


def order_of_imports(sources):
    """Raises CycleError. Imports inside functions and for type checking count too."""
    modules = {module_name(path) for path in sources}
    graph = {}
    for path, source in sources.items():
        package = path.rpartition("/")[0].replace("/", ".")
        names = {name for name, _ in find_imports(ast.parse(source), package)} & modules
        # `from package import module` names the package, but takes nothing from it.
        only_named = {name.rpartition(".")[0] for name in names}
        graph[module_name(path)] = names - only_named - {module_name(path)}
    return list(TopologicalSorter(graph).static_order())


def test_no_imports_go_in_a_circle():
    order = order_of_imports(SOURCES)
    assert order.index("bigtwo.rules.cards") < order.index("bigtwo.ui.app")


def test_a_circle_through_a_function_is_found():
    with pytest.raises(CycleError):
        order_of_imports({"p/a.py": "import p.b", "p/b.py": "def f():\n    from p import a"})


def test_whatever_loads_late_is_there():
    named = [*vars(lazy).values(), *lazy.ROUTES.values()]
    late = [each for each in named if isinstance(each, lazy.Lazy)]
    assert len(late) > len(lazy.ROUTES)
    assert all(callable(getattr(import_module(each.module), each.name)) for each in late)
