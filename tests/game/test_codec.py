"""Records by name: what is written, what is read, and what is refused."""

from enum import StrEnum
from typing import Literal, NamedTuple

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bigtwo.game.codec import FormatError, decode, encode


class Colour(StrEnum):
    RED = "red"


class Dot(NamedTuple):
    size: int
    colour: Colour | None = None
    kind: Literal["dot"] = "dot"


class Word(NamedTuple):
    text: str = ""
    kind: Literal["word"] = "word"


class Page(NamedTuple):
    marks: tuple[Dot | Word, ...]
    counts: dict[str, int] | None = None
    shown: bool = True


PAGE = Page((Dot(2, Colour.RED), Word()), {"a": 1})


def test_fields_are_named_and_defaults_left_out():
    text = '{"marks":[{"size":2,"colour":"red","kind":"dot"},{"kind":"word"}],"counts":{"a":1}}'
    assert (encode(PAGE), decode(Page, text)) == (text, PAGE)


def test_an_unknown_field_is_ignored():
    assert decode(Page, '{"later":[1,{"x":2}],"marks":[]}') == Page(())


def test_the_lists_of_version_1_are_read():
    assert decode(Page, '[[[2,"red","dot"],["","word"]]]') == Page(PAGE.marks)


@pytest.mark.parametrize(
    "text",
    [
        "{}",
        '{"marks":[],"shown":1}',
        '{"marks":[{"size":true,"kind":"dot"}]}',
        '{"marks":[{"size":1e400,"kind":"dot"}]}',
        '{"marks":[{"size":1,"colour":"blue","kind":"dot"}]}',
        '{"marks":[{"size":1,"kind":["dot"]}]}',
        '{"marks":[{"size":' + "9" * 5000 + ',"kind":"dot"}]}',
        '{"marks":[],"later":' + '{"a":[' * 5000 + "]}" * 5000 + "}",
        '{"marks":[',
    ],
    ids=range(9),
)
def test_anything_else_is_refused(text):
    with pytest.raises(FormatError):
        decode(Page, text)


@given(st.integers(0, 80), st.integers(0, 9), st.text('[]{}",:1a\\', max_size=4))
def test_damage_raises_nothing_but_a_format_error(at, cut, inserted):
    whole = encode(PAGE)
    try:
        page = decode(Page, whole[:at] + inserted + whole[at + cut :])
    except FormatError:
        return
    assert decode(Page, encode(page)) == page
