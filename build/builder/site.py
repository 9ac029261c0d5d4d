"""Puts the whole site together.

Every file but a few at the root lies under `assets/<hash of its content>/`, so that no cache,
the browser's or ours, can mix two versions of the game.
"""

import json
import shutil
from collections.abc import Iterable
from gettext import NullTranslations
from pathlib import Path

from builder.languages import language_styles, manifest_with, read_languages
from builder.licences import build_licences
from builder.page import build_page, integrity, urls_by_name
from builder.python import build_python
from builder.runtime.tricks import ALL_TRICKS, STOCK, Trick, Tricks, check
from builder.tools import (
    BUILDER,
    CACHE,
    LOCALES,
    NPM_CACHE,
    NPM_LOCK,
    OUT,
    ROOT,
    STATIC,
    Files,
    cached,
    digest,
    download_wheels,
    install_npm_packages,
    read_tree,
    run,
    write_tree,
)

RUNTIME = BUILDER / "runtime"
NO_VERSION = "{{version}}"


def run_script(
    name: str, sources: Iterable[Path], cache: Path = CACHE, tricks: Tricks = STOCK
) -> Path:
    """The folder that one of the builder's Node scripts fills from these files."""
    script = BUILDER / f"{name}.mjs"
    inputs = sorted(path for path in sources if path.is_file())
    arguments = sorted(tricks)
    parent = cache / f"{script.stem}-{digest(*map(str.encode, arguments))}"
    return cached(parent, [script, *inputs], lambda into: run("node", script, into, *arguments))


def hashed(files: Files) -> Files:
    return {f"assets/{digest(content)}/{name}": content for name, content in files.items()}


def build_art() -> tuple[Files, bytes]:
    """The pictures, and the styles that give each a class. static/css/art.css lays them out."""
    folder = run_script("art", [STATIC / "art.json"], NPM_CACHE)
    emoji, courts = (hashed(read_tree(folder / kind)) for kind in ("emoji", "courts"))
    rules = [f".art.{Path(url).stem}{{background-image:url({url})}}" for url in emoji]
    rules += [f".card.{'.'.join(Path(url).stem)}{{--picture:url({url})}}" for url in courts]
    return emoji | courts, "".join(rules).encode()


def build_manifest(assets: Files, language: str, texts: NullTranslations) -> bytes:
    """Few browsers read a manifest's `_localized` members, so each language gets its own file."""
    manifest = manifest_with(texts.pgettext)
    for icon in manifest["icons"]:
        icon["src"] = urls_by_name(assets)[icon["src"]]
    return json.dumps(manifest | {"lang": language}, ensure_ascii=False).encode()


def release(assets: Files, pages: Files, worker: bytes) -> Files:
    """Stamp the pages with a version that names all of the content, and add the service worker."""
    version = digest(worker, *pages.values(), *(path.encode() for path in assets))
    page = pages["index.html"].replace(NO_VERSION.encode(), version.encode())
    hashes = {path: integrity(content) for path, content in assets.items()}
    listing = json.dumps({"version": version, "assets": hashes, "pages": list(pages)})
    worker = f"const RELEASE = {listing};\n".encode() + worker
    return assets | pages | {"index.html": page, "sw.js": worker}


def build_interpreter(tricks: Tricks) -> Files:
    cuts = tricks & {Trick.FEWER_EXPORTS, Trick.BLANK_CODECS, Trick.EAGER_SCRIPT}
    return read_tree(run_script("runtime/slim", [RUNTIME / "codec_tables.py"], NPM_CACHE, cuts))


def build_site(tricks: Tricks = ALL_TRICKS) -> Files:
    install_npm_packages()
    check(tricks)
    wheels = download_wheels()
    sources = [NPM_LOCK, RUNTIME / "lean_pyscript.mjs", *STATIC.rglob("*")]
    bundle = run_script("bundle", sources, tricks=tricks)
    assets = read_tree(bundle / "site")
    css, boot, worker = (assets.pop(name) for name in ("app.css", "boot.js", "sw.js"))
    assets |= hashed(build_interpreter(tricks))
    assets |= hashed(build_python(wheels, tricks))
    assets |= hashed(read_tree(ROOT / "py/bigtwo/ai", "*.bin"))
    assets |= hashed(read_tree(run_script("icons", STATIC.glob("icons/*"), NPM_CACHE)))
    assets |= hashed(read_tree(STATIC / "icons", "favicon.svg"))
    art, art_css = build_art()
    assets |= art
    catalogues = read_tree(run_script("catalogues", LOCALES.glob("*.po")))
    assets |= hashed(catalogues)
    languages = read_languages(catalogues)
    css += art_css + language_styles(languages)
    manifests = {code: build_manifest(assets, code, texts) for code, texts in languages.items()}
    pages = {
        "index.html": build_page(NO_VERSION, assets, css, boot, tricks, languages),
        "manifest.webmanifest": manifests.pop("en"),
        **{f"manifest.{code}.webmanifest": manifest for code, manifest in manifests.items()},
        "licences.txt": build_licences(json.loads((bundle / "inputs.json").read_bytes()), wheels),
    }
    return release(assets, pages, worker) | read_tree(STATIC, "network.json")


def make_site(folder: Path = OUT, tricks: Tricks = ALL_TRICKS) -> Path:
    files = build_site(tricks)
    if files != read_tree(folder):
        shutil.rmtree(folder, ignore_errors=True)
        write_tree(folder, files)
    return folder
