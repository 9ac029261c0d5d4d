"""Turns the source index.html into the published one."""

import base64
import hashlib
import json
import re

from builder.languages import Languages, in_every_language, language_names
from builder.runtime.tricks import Trick, Tricks
from builder.tools import ROOT, Files

STYLES = '<link rel="stylesheet" href="static/css/app.css">'
BOOT = '<script type="module" src="static/js/boot.js"></script>'
MAIN = '<script type="py" src="py/main.py"></script>'
HEAD = """\
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="referrer" content="no-referrer">
<meta name="theme-color" content="#0d3b30">
<meta name="mobile-web-app-capable" content="yes">
<meta name="apple-mobile-web-app-capable" content="yes">
<meta name="apple-mobile-web-app-status-bar-style" content="black-translucent">
<link rel="manifest" href="manifest.webmanifest">
<link rel="icon" href="{favicon}">
<link rel="apple-touch-icon" href="{apple_icon}">
<style>{css}</style>"""
TAIL = """\
<script type="application/json" id="release">{release}</script>
<script type="py" config='{config}'>
{main}</script>
<script>{boot}</script>"""


def integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def content_security_policy(css: bytes, boot: bytes, tricks: Tricks) -> str:
    evaluate = "'wasm-unsafe-eval'" if Trick.LEAN_PYSCRIPT in tricks else "'unsafe-eval'"
    blobs = "" if Trick.HAND_OVER in tricks else " blob:"
    directives = [
        "default-src 'none'",
        f"script-src 'self' '{integrity(boot)}' {evaluate}",
        f"style-src '{integrity(css)}'",
        # Relays are any that the site's owner lists in network.json.
        f"connect-src 'self' wss: ws:{blobs}",
        "img-src 'self' data:",
        "font-src 'self' data:",
        "manifest-src 'self'",
        "worker-src 'self'",
        "base-uri 'none'",
        "form-action 'none'",
    ]
    return "; ".join(directives)


def replace_tag(page: str, tag: str, replacement: str) -> str:
    pattern = re.escape(tag).replace(">", r"\s*/?>", 1)
    page, count = re.subn(pattern, lambda _: replacement, page)
    if count != 1:
        raise SystemExit(f"index.html must hold this exactly once: {tag}")
    return page


def urls_by_name(assets: Files) -> dict[str, str]:
    return {path.rpartition("/")[2]: path for path in assets}


def build_page(
    version: str, assets: Files, css: bytes, boot: bytes, tricks: Tricks, languages: Languages
) -> bytes:
    """Styles and boot.js go inline, so the first screen and its retry need a single request."""
    urls = urls_by_name(assets)
    files = {name: [url, len(assets[url])] for name, url in urls.items()}
    head = HEAD.format(
        policy=content_security_policy(css, boot, tricks),
        favicon=urls["favicon.svg"],
        apple_icon=urls["apple-touch-icon.png"],
        css=css.decode(),
    )
    release = {"version": version, "files": files, "languages": language_names(languages)}
    tail = TAIL.format(
        release=json.dumps(release, separators=(",", ":")),
        boot=boot.decode(),
        config=json.dumps({"interpreter": f"./{urls['python.js']}"}),
        main=(ROOT / "py/main.py").read_text("utf-8"),
    )
    page = in_every_language((ROOT / "index.html").read_text("utf-8"), languages)
    for tag, replacement in {BOOT: "", STYLES: head, MAIN: tail}.items():
        page = replace_tag(page, tag, replacement)
    return page.encode()
