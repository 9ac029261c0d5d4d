"""Finds the texts that the source marks for translation, and holds the catalogues to them."""

import ast
import io
from collections.abc import Iterator
from pathlib import Path
from string import Formatter
from typing import Any

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from builder.languages import texts_outside_python
from builder.tools import LOCALES, ROOT

SOURCE = ROOT / "py/bigtwo"
# Which arguments of each marker hold its text, its plural and its context ("c"), in Babel's terms.
MARKERS: dict[str, Any] = {
    "_": (1,),
    "ngettext": (1, 2),
    "pgettext": ((1, "c"), 2),
    "Phrase": {1: (1,), 2: (1, (2, "c"))},
    "Plural": (1, 2),
}
HEADER = "# Big Two. These translations are machine-made."


def marked_calls(file: Any, *_: Any, **__: Any) -> Iterator[Any]:
    """An extraction method for Babel, whose own loses a text that has another among its fields."""
    for node in ast.walk(ast.parse(file.read())):
        match node:
            case ast.Call(ast.Name(name), arguments) if name in MARKERS:
                texts = [it.value if isinstance(it, ast.Constant) else None for it in arguments]
                yield node.lineno, name, tuple(texts), []


def extract(source: Path = SOURCE) -> Catalog:
    """Every text that the Python marks, with the files that use it."""
    template = Catalog()
    for path in sorted(source.rglob("*.py")):
        place = [(path.relative_to(source).as_posix(), 0)]
        for _, text, _, context in extract_from_file(marked_calls, path, MARKERS):
            template.add(text, locations=place, context=context)
    return template


def all_texts() -> Catalog:
    template = extract()
    for text, context, place in texts_outside_python():
        template.add(text, locations=[(place, 0)], context=context)
    return template


def catalogues() -> list[Path]:
    return sorted(LOCALES.glob("*.po"))


def read(path: Path) -> Catalog:
    """The catalogue in a file named for its language, or an empty one if there is no such file."""
    locale = path.stem.replace("-", "_")
    if not path.exists():
        return Catalog(locale, header_comment=HEADER, project="Big Two", fuzzy=False)
    with path.open("rb") as file:
        return read_po(file, locale, abort_invalid=True)


def write(path: Path, catalogue: Catalog) -> None:
    """Write it sorted, with only the header fields that gettext reads, so that diffs stay small."""
    header = {
        "Language": catalogue.locale_identifier,
        "Plural-Forms": catalogue.plural_forms,
        "Content-Type": "text/plain; charset=utf-8",
    }
    fields = "".join(f'"{name}: {value}\\n"\n' for name, value in header.items())
    body = io.BytesIO()
    write_po(body, catalogue, width=0, omit_header=True, sort_output=True, include_lineno=False)
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(f'{HEADER}\nmsgid ""\nmsgstr ""\n{fields}\n'.encode() + body.getvalue())


def update(path: Path, template: Catalog) -> None:
    """Add the source's new texts, untranslated, and drop those that it no longer has."""
    catalogue = read(path)
    catalogue.update(template, no_fuzzy_matching=True)
    catalogue.obsolete.clear()
    write(path, catalogue)


def forms(text: Any) -> list[str]:
    """A message's text or translation as a list, whether or not it has plural forms."""
    return list(text) if isinstance(text, list | tuple) else [text or ""]


def fields_of(text: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def misfit(message: Message, catalogue: Catalog) -> str | None:
    """What is wrong with a translation, if anything is."""
    wanted = fields_of(forms(message.id)[-1])
    count = catalogue.num_plurals if message.pluralizable else 1
    translations = forms(message.string)
    if len(translations) != count:
        return f"needs {count} forms"
    try:
        found = [fields_of(text) for text in translations]
    except ValueError:
        return "has a stray brace"
    # A singular may say "a card" where the plural says "{n} cards".
    if found[-1] != wanted or not all(fields <= wanted for fields in found):
        return f"needs the fields {sorted(wanted)}"
    return None


def problems(path: Path, template: Catalog) -> list[str]:
    """A line for each translation in this file that is missing, misfits, or is no longer used."""
    catalogue = read(path)
    lines = []
    for wanted in filter(lambda message: message.id, template):
        found = catalogue.get(forms(wanted.id)[0], wanted.context)
        if not found or found.fuzzy or found.id != wanted.id or not all(forms(found.string)):
            lines.append(f"{wanted.id!r} is missing")
        elif fault := misfit(found, catalogue):
            lines.append(f"{wanted.id!r} {fault}")
    for found in filter(lambda message: message.id, catalogue):
        if not template.get(forms(found.id)[0], found.context):
            lines.append(f"{found.id!r} is unused")
    return [f"{path.name}: {line}" for line in lines]
