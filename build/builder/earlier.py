"""The site of an earlier commit, built by that commit's own build."""

import shutil
import sys
import tempfile
from pathlib import Path

from builder.tools import NPM_CACHE, cached, run

RELEASE_1_1 = "05b8bc2"


def earlier_site(commit: str = RELEASE_1_1) -> Path:
    """Its folder. The first call takes about a minute, and needs the repository's history."""

    def build(into: Path) -> None:
        with tempfile.TemporaryDirectory() as folder:
            source = Path(folder, "source")
            run("git", "archive", f"--output={source}.zip", commit)
            shutil.unpack_archive(f"{source}.zip", source)
            run(sys.executable, "build/make_site.py", cwd=source)
            shutil.copytree(source / "build/out", into, dirs_exist_ok=True)

    return cached(NPM_CACHE / f"site-{commit}", [], build)
