"""Compiles the engine and the features with mypyc, so that training runs the game's own source."""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

SOURCE = Path(__file__).parent.parent
CACHE = SOURCE.parent / "build" / "cache" / "native"
INLINE_FREELY = "-O3 -march=native -DNDEBUG -fno-semantic-interposition -fno-plt"
COMPILED = [
    *(f"bigtwo/rules/{name}.py" for name in ("cards", "plays", "position", "scoring", "view")),
    *(f"bigtwo/rules/{name}.py" for name in ("dealing", "last_card")),
    *(f"bigtwo/ai/{name}.py" for name in ("bits", "features", "odds", "plan", "seats", "tells")),
    *(f"bigtwo/ai/{name}.py" for name in ("blocking", "hard", "normal", "sure", "table_words")),
    "lab/partners.py",
    "lab/tables.py",
]


def use_compiled() -> None:
    """Make later imports of `bigtwo` and `lab` find a compiled copy. Call it before any."""
    digest = hashlib.sha256(b"".join((SOURCE / name).read_bytes() for name in COMPILED))
    folder = CACHE / digest.hexdigest()[:16]
    for package in ("bigtwo", "lab"):
        shutil.copytree(SOURCE / package, folder / package, dirs_exist_ok=True)
    if not (folder / "done").exists():
        print("Compiling the engine…", flush=True)
        command = [sys.executable, "-m", "mypyc", *COMPILED]
        environment = {**os.environ, "CFLAGS": INLINE_FREELY}
        subprocess.run(command, cwd=folder, env=environment, check=True, stdout=subprocess.DEVNULL)
        (folder / "done").touch()
    sys.path.insert(0, str(folder))
    sys.modules["lab"].__path__.insert(0, str(folder / "lab"))
