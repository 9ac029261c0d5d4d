"""Cuts Pyodide's standard library down to what import statements reach."""

from collections.abc import Iterable

from builder.modules import Modules, module_name, reachable
from builder.pyodide import run_in_pyodide
from builder.runtime.tricks import Trick, no_longer_applies
from builder.tools import Files

# Imported from C or by a computed name, where no import statement shows it.
IMPORTED_UNSEEN = [
    *(f"_pyodide.{name}" for name in ("_future_helper", "_importhook", "docstring", "jsbind")),
    *(f"pyodide.{name}" for name in ("_package_loader", "code", "ffi", "webloop")),
    *(f"encodings.{name}" for name in ("ascii", "cp437", "latin_1", "utf_8", "utf_8_sig")),
    *(f"encodings.{name}" for name in ("utf_16", "utf_16_be", "utf_16_le", "unicode_escape")),
    *("copyreg", "linecache", "warnings"),
]
# What Pyodide needs to install a wheel, besides micropip.
INSTALLER = ["tarfile", "sysconfig", "_sysconfigdata__emscripten_wasm32-emscripten"]
# The interpreter holds these already.
FROZEN = {
    *("_collections_abc", "_sitebuiltins", "abc", "codecs", "genericpath", "io", "ntpath", "os"),
    *("importlib._bootstrap", "importlib._bootstrap_external", "importlib.machinery"),
    *("importlib.util", "posixpath", "runpy", "site", "stat", "zipimport"),
}
# Imported only for want of a C module that Pyodide has, on another system, or if they are there.
NEEDLESS = {
    *("_py_abc", "_pydatetime", "_pydecimal", "_pyio", "_threading_local"),
    *("_aix_support", "_ios_support", "_osx_support", "asyncio.windows_events"),
    *("_ssl", "bz2", "compression.zstd", "lzma", "pyodide._nodesock_transport", "ssl"),
    *(f"concurrent.futures.{name}" for name in ("interpreter", "process", "thread")),
}
STAND_INS = {
    # `html.escape` would otherwise bring along 2,000 named characters.
    "html/entities.py": b"""html5 = dict(zip("amp; lt; gt; quot; nbsp;".split(), '&<>"\\xa0'))""",
    # asyncio imports its sockets and processes at once. Pyodide has its own loop, and neither.
    "subprocess.py": b"PIPE, STDOUT, DEVNULL = -1, -2, -3",
    **{f"asyncio/{name}.py": b"__all__ = ()" for name in ("base_events", "streams", "subprocess")},
    "asyncio/unix_events.py": b"__all__ = ()\n"
    b"from .events import _BaseDefaultEventLoopPolicy as _DefaultEventLoopPolicy",
}
# Left out when only a function of the standard library imports them: debuggers, command lines,
# processes and archive formats, which a page never reaches.
NOT_FOR_A_PAGE = {
    *("_pyrepl", "argparse", "compression", "ctypes", "difflib", "doctest", "ftplib", "getopt"),
    *("getpass", "gzip", "http", "multiprocessing", "netrc", "pdb", "pickle", "plistlib"),
    *("py_compile", "pydoc", "rlcompleter", "statistics", "tarfile", "tracemalloc", "unittest"),
    *("locale", "urllib", "webbrowser", "xml"),
}


NOT_FROZEN = """
from importlib import import_module
[name for name in data if import_module(name).__spec__.origin != "frozen"]"""


def check(stock: Files) -> None:
    """Stop the build if the lists above name a module that Pyodide no longer has."""
    known = {module_name(path) for path in stock}
    unknown = {*IMPORTED_UNSEEN, *INSTALLER, *map(module_name, STAND_INS)} - known
    if unknown := unknown | set(run_in_pyodide(NOT_FROZEN, sorted(FROZEN))):
        raise no_longer_applies(Trick.SMALL_STDLIB, f"Pyodide has changed {sorted(unknown)}")


def is_needless(path: str) -> bool:
    name = module_name(path)
    if name.startswith("encodings."):
        return name not in {"encodings.aliases", *IMPORTED_UNSEEN}
    return name in NEEDLESS or name.rpartition(".")[0] in NEEDLESS


def pruned(stock: Files) -> Files:
    return {path: source for path, source in (stock | STAND_INS).items() if not is_needless(path)}


def needed(libraries: Modules, wanted: Iterable[str]) -> Modules:
    """The modules that using the wanted ones may load, but for those inside the interpreter."""

    def imports(path: str) -> list[str]:
        lazy = [] if module_name(path) in FROZEN else libraries[path]["lazy_imports"]
        lazy = [name for name in lazy if name.split(".")[0] not in NOT_FOR_A_PAGE]
        return libraries[path]["imports"] + lazy

    paths = reachable(libraries, wanted, imports)
    return {path: libraries[path] for path in paths if module_name(path) not in FROZEN}
