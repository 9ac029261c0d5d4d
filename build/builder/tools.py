"""Where things are, the build cache, and the outside programs that the build runs."""

import hashlib
import io
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

BUILDER = Path(__file__).resolve().parent
BUILD = BUILDER.parent
ROOT = BUILD.parent
STATIC = ROOT / "static"
LOCALES = ROOT / "py/bigtwo/ui/locales"
CACHE = BUILD / "cache"
OUT = BUILD / "out"
NODE_MODULES = BUILD / "node_modules"
NPM_LOCK = BUILD / "package-lock.json"
# For what is made from npm's packages and seldom changes. Installing them afresh empties it.
NPM_CACHE = NODE_MODULES / ".cache"
KEPT_VERSIONS = 6  # of each cached step, so that switching branches stays quick

Files = dict[str, bytes]
"""Contents by relative path, with forward slashes."""


def digest(*parts: bytes) -> str:
    combined = b"".join(hashlib.sha256(part).digest() for part in parts)
    return hashlib.sha256(combined).hexdigest()[:12]


def digest_of_files(paths: Iterable[Path]) -> str:
    return digest(*(part for path in paths for part in (path.name.encode(), path.read_bytes())))


def read_tree(folder: Path, pattern: str = "**/*") -> Files:
    paths = sorted(path for path in folder.glob(pattern) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_tree(folder: Path, files: Files) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def unzip(archive: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(archive)) as zipped:
        return {name: zipped.read(name) for name in zipped.namelist()}


def zip_up(files: Files, method: int = zipfile.ZIP_STORED) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as zipped:
        for name in sorted(files):
            # A bare ZipInfo has a fixed date, so the same files give the same bytes anywhere.
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3
            zipped.writestr(entry, files[name], method)
    return buffer.getvalue()


def cached(parent: Path, inputs: Iterable[Path], make: Callable[[Path], object]) -> Path:
    """The folder in `parent` that `make` fills, made afresh only when an input has changed."""
    folder = parent / digest_of_files(inputs)
    if not folder.exists():
        parent.mkdir(parents=True, exist_ok=True)
        for old in sorted(parent.iterdir(), key=lambda path: path.stat().st_mtime)[:-KEPT_VERSIONS]:
            shutil.rmtree(old, ignore_errors=True)
        unfinished = Path(tempfile.mkdtemp(dir=parent))
        make(unfinished)
        with suppress(OSError):  # another build has just made the same
            unfinished.rename(folder)
    return folder


def run(*command: str | Path, cwd: Path = ROOT) -> None:
    """Run a program to its end, and stop with a plain message if it is missing or fails."""
    program, *arguments = command
    found = shutil.which(str(program))
    if found is None:
        sys.exit(f"`{program}` is needed, and is not on PATH.")
    if subprocess.run([found, *arguments], cwd=cwd, check=False).returncode:
        sys.exit(f"Failed: {program} {' '.join(map(str, arguments))}")


def once(stamp: Path, wanted: str, install: Callable[[], object]) -> None:
    """Install, unless the stamp shows that the wanted version is already there."""
    if not stamp.exists() or stamp.read_text() != wanted:
        install()
        stamp.write_text(wanted)


def install_npm_packages() -> None:
    stamp = NODE_MODULES / f".installed-{digest_of_files([NPM_LOCK])}"
    if not stamp.exists():
        run("npm", "ci", "--ignore-scripts", cwd=BUILD)
        stamp.touch()


def download_wheels() -> Files:
    pins = BUILD / "wheels.txt"
    download = (sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check")
    for_browser = ("--no-deps", "--only-binary=:all:", "--python-version=3.14")
    return read_tree(
        cached(
            CACHE / "wheels",
            [pins],
            lambda into: run(*download, *for_browser, "-r", pins, "-d", into),
        )
    )
