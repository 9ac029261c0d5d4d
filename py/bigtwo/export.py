"""Copies the site to a folder, which afterwards holds either the old site or the new one."""

import shutil
from contextlib import ExitStack
from pathlib import Path

STAGING = ".bigtwo-export"
# Players' browsers learn of a release from these, so they go in once all that they name is there.
LAST = ("sw.js", "index.html")
OWNERS_FILE = "network.json"


def export(site: Path, folder: Path) -> bool:
    """Write to a new or empty folder, or over an earlier export. True if network.json was kept."""
    _refuse_other_work(site, folder)
    kept = (folder / OWNERS_FILE).exists()
    names = [path.relative_to(site) for path in site.rglob("*") if path.is_file()]
    names = [name for name in names if not (kept and name == Path(OWNERS_FILE))]
    names.sort(key=lambda name: [str(name) == last for last in reversed(LAST)])
    staging = folder / STAGING
    with ExitStack() as undo:
        _make_folder(folder, undo)
        shutil.rmtree(staging, ignore_errors=True)
        undo.callback(shutil.rmtree, staging, ignore_errors=True)
        # All that is slow, or needs space, is done before the old site is touched.
        for number, name in enumerate(names):
            _stage(site / name, staging / f"new-{number}")
            if (folder / name).exists():
                _stage(folder / name, staging / f"old-{number}")
        for number, name in enumerate(names):
            _put(staging / f"new-{number}", folder / name, staging / f"old-{number}", undo)
        undo.pop_all()
    shutil.rmtree(staging)
    return kept


def _refuse_other_work(site: Path, folder: Path) -> None:
    if folder.resolve().is_relative_to(site.resolve()):
        raise OSError("that is inside the site itself")
    if folder.exists() and not folder.is_dir():
        raise FileExistsError("a file of that name exists")
    present = {path.name for path in folder.glob("[!.]*")}
    is_ours = {*LAST, "licences.txt"} <= present or (folder / STAGING).exists()
    if present and not is_ours:
        raise FileExistsError("it holds other files. Export to a new or empty folder")


def _make_folder(folder: Path, undo: ExitStack) -> None:
    for level in reversed([folder, *folder.parents]):
        if not level.is_dir():
            level.mkdir()
            undo.callback(level.rmdir)


def _stage(source: Path, copy: Path) -> None:
    copy.parent.mkdir(exist_ok=True)
    shutil.copyfile(source, copy)


def _put(new: Path, target: Path, old: Path, undo: ExitStack) -> None:
    _make_folder(target.parent, undo)
    if old.exists():
        undo.callback(old.replace, target)
    else:
        undo.callback(target.unlink, missing_ok=True)
    new.replace(target)
