"""Translates what shows before Python is up: the first screen and the manifest."""

import html
import json
import re
from collections.abc import Callable, Iterator
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from typing import Any

from builder.tools import ROOT, STATIC, Files

Languages = dict[str, NullTranslations]

WORDS = re.compile(r'<span class="words">([^<]*)</span>')
OWN_NAME = "this language's name for itself"
IN_PAGE = "the first screen"
IN_MANIFEST = "the installed app"


def read_languages(compiled: Files) -> Languages:
    catalogues = sorted(compiled.items())
    translated = {name.removesuffix(".mo"): GNUTranslations(BytesIO(mo)) for name, mo in catalogues}
    return {"en": NullTranslations(), **translated}


def language_names(languages: Languages) -> dict[str, str]:
    return {code: texts.pgettext(OWN_NAME, "English") for code, texts in languages.items()}


def in_every_language(page: str, languages: Languages) -> str:
    """Each marked text once for each language, of which `language_styles` shows one."""

    def versions(marked: re.Match[str]) -> str:
        texts = {code: each.pgettext(IN_PAGE, _text(marked)) for code, each in languages.items()}
        span = '<span class="words" lang="{}">{}</span>'
        return "".join(span.format(code, html.escape(text)) for code, text in texts.items())

    return WORDS.sub(versions, page)


def language_styles(languages: Languages) -> bytes:
    hidden = (f':root:not([lang="{code}"]) .words[lang="{code}"]' for code in languages)
    return f"{','.join(hidden)}{{display:none}}".encode()


def manifest_with(translate: Callable[[str, str], object]) -> Any:
    def translated(members: dict[str, Any]) -> dict[str, Any]:
        texts = [name for name in ("name", "short_name", "description") if name in members]
        return members | {name: translate(IN_MANIFEST, members[name]) for name in texts}

    return json.loads((STATIC / "manifest.webmanifest").read_bytes(), object_hook=translated)


def texts_outside_python() -> Iterator[tuple[str, str, str]]:
    """Each with its context, and the file that uses it."""
    yield "English", OWN_NAME, "Settings"
    for marked in WORDS.finditer((ROOT / "index.html").read_text("utf-8")):
        yield _text(marked), IN_PAGE, "index.html"
    in_manifest: list[str] = []
    manifest_with(lambda _, text: in_manifest.append(text))
    yield from ((text, IN_MANIFEST, "manifest.webmanifest") for text in in_manifest)


def _text(marked: re.Match[str]) -> str:
    return " ".join(html.unescape(marked[1]).split())
