"""Which modules others need, from their import statements."""

from collections.abc import Callable, Iterable

from builder.compiler import Module

Modules = dict[str, Module]
"""Compiled modules by source path, such as `json/__init__.py`."""


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def imports_of(modules: Modules) -> list[str]:
    return [name for each in modules.values() for name in each["imports"] + each["lazy_imports"]]


def reachable(
    modules: Modules, wanted: Iterable[str], imports: Callable[[str], list[str]]
) -> set[str]:
    """The paths of the wanted modules, their packages, and all that `imports(path)` leads to."""
    paths = {module_name(path): path for path in modules}
    found: set[str] = set()
    pending = list(wanted)
    while pending:
        name = pending.pop()
        if "." in name:
            pending.append(name.rpartition(".")[0])
        if (path := paths.get(name)) and path not in found:
            found.add(path)
            pending += imports(path)
    return found
