"""licences.txt: the licence of everything in the site that others wrote."""

import json
import re
from collections.abc import Iterable, Iterator

from builder.tools import BUILD, Files, read_tree, unzip

LICENCE_FILE = re.compile(r"(^|/)(licen[cs]e|copying|notice)[^/]*$", re.IGNORECASE)
NPM_PACKAGE = re.compile(r".*node_modules/(@[^/]+/)?[^/]+")
# The build takes these apart itself, so the bundler does not list them.
ART = ["node_modules/@letele/playing-cards"]
RULE = "=" * 80

Section = tuple[str, bytes]


def npm_sections(bundled_files: Iterable[str]) -> Iterator[Section]:
    paths = (path.rpartition(":")[2] for path in bundled_files)  # esbuild may add a prefix
    for folder in sorted({found[0] for path in paths if (found := NPM_PACKAGE.match(path))}):
        package = json.loads((BUILD / folder / "package.json").read_bytes())
        files = sorted(path for path in (BUILD / folder).iterdir() if path.is_file())
        texts = [path.read_bytes() for path in files if LICENCE_FILE.search(path.name)]
        licence = package.get("license", "see below")
        author = package.get("author", "its authors")
        author = author["name"] if isinstance(author, dict) else author
        unwritten = f"By {author}. The text of {licence} is given elsewhere in this file."
        yield (
            f"{package['name']} {package['version']} ({licence})",
            b"\n".join(texts) or unwritten.encode(),
        )


def wheel_sections(wheels: Files) -> Iterator[Section]:
    for name, wheel in wheels.items():
        texts = [text for path, text in unzip(wheel).items() if LICENCE_FILE.search(path)]
        yield " ".join(name.split("-")[:2]), b"\n".join(texts)


def build_licences(bundled_files: Iterable[str], wheels: Files) -> bytes:
    notices = read_tree(BUILD / "licences")
    sections = [
        ("Big Two is built on the work of others", notices.pop("about.txt")),
        *npm_sections([*bundled_files, *ART]),
        *wheel_sections(wheels),
        *((name.removesuffix(".txt"), text) for name, text in notices.items()),
    ]
    texts = (f"{RULE}\n{title}\n{RULE}\n\n{text.decode().strip()}\n" for title, text in sections)
    return "\n\n".join(texts).encode("utf-8-sig")  # hosts seldom name a text file's encoding
