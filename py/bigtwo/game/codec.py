"""JSON for named tuples, checked against their annotations, for messages and saves alike.

A named tuple is written as an object, without the fields that hold their defaults. A reader
ignores the fields that it does not know, so adding a field with a default breaks nothing, while
renaming one or changing its default changes the format. The members of a union have a last field,
`kind`, that tells them apart. Version 1 wrote the fields as a list, and that is still read.
"""

import json
import re
from collections.abc import Callable
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, Final, Literal, Union, cast, get_args, get_origin

MAX_TEXT: Final = 5_000_000
MAX_DEPTH: Final = 10
_MAX_NUMBER: Final = 1 << 53
_ALL_BUT_BRACKETS: Final = r'"(?:[^"\\]++|\\.)*+"?|[^\[\]{}"]+'
_REQUIRED: Final = object()

Reader = Callable[[Any], Any]


class FormatError(ValueError):
    """The text is not what it should be. Nothing else is ever wrong when `decode` raises."""


def encode(value: object) -> str:
    """Named tuples, tuples, lists, dicts by text, enums, texts, ints, bools and None."""
    return json.dumps(_plain(value), separators=(",", ":"))


def decode[Shape](shape: type[Shape], text: str) -> Shape:
    """Raises FormatError unless the text is a value of that shape."""
    if len(text) > MAX_TEXT:
        raise FormatError(f"the text is longer than {MAX_TEXT} characters")
    # Deep nesting would overflow the browser's stack inside the JSON parser, which is fatal.
    brackets = re.sub(_ALL_BUT_BRACKETS, "", text).replace("{", "[").replace("}", "]")
    for _ in range(MAX_DEPTH):
        brackets = brackets.replace("[]", "")
    if brackets:
        raise FormatError(f"the text is cut short, or nested more than {MAX_DEPTH} deep")
    try:
        data = json.loads(text)
    except ValueError as error:
        raise FormatError(str(error)) from None
    return from_data(shape, data)


def from_data[Shape](shape: type[Shape], data: object) -> Shape:
    """Like `decode`, for JSON that has been parsed."""
    return cast(Shape, _reader(cast(Any, shape))(data))


def _plain(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if not isinstance(value, tuple | list):
        return value
    if not hasattr(value, "_fields"):
        return [_plain(item) for item in value]
    fields = zip(_defaults(cast(Any, type(value))), value, strict=True)
    return {name: _plain(item) for (name, default), item in fields if item != default}


@cache
def _defaults(shape: Any) -> list[tuple[str, object]]:
    omitted = shape._field_defaults | {"kind": _REQUIRED}
    return [(name, omitted.get(name, _REQUIRED)) for name in shape._fields]


def _expect(holds: bool, what: object) -> None:
    if not holds:
        raise FormatError(f"expected {what}")


@cache
def _reader(shape: Any) -> Reader:
    origin, arguments = get_origin(shape), get_args(shape)
    if origin in (Union, UnionType):
        return _union_reader(arguments)
    if origin is Literal:
        return _choice_reader({choice: choice for choice in arguments})
    if origin is tuple:
        return _list_reader(_reader(arguments[0]))
    if origin is dict:
        return _dict_reader(_reader(arguments[1]))
    if issubclass(shape, Enum):
        return _choice_reader({member.value: member for member in shape})
    if issubclass(shape, tuple):
        return _record_reader(shape)

    def read(data: Any) -> Any:
        _expect(type(data) is shape and (shape is not int or abs(data) < _MAX_NUMBER), shape)
        return data

    return read


def _choice_reader(choices: dict[Any, Any]) -> Reader:
    def read(data: Any) -> Any:
        _expect(type(data) in (str, int) and data in choices, "a known choice")
        return choices[data]

    return read


def _list_reader(item: Reader) -> Reader:
    def read(data: Any) -> Any:
        _expect(type(data) is list, list)
        return tuple(map(item, data))

    return read


def _dict_reader(item: Reader) -> Reader:
    def read(data: Any) -> Any:
        _expect(type(data) is dict, dict)
        return {key: item(value) for key, value in data.items()}

    return read


def _record_reader(shape: Any) -> Reader:
    fields = {name: _reader(field) for name, field in shape.__annotations__.items()}
    required = fields.keys() - shape._field_defaults.keys()

    def read(data: Any) -> Any:
        if type(data) is list and len(data) <= len(fields):
            data = dict(zip(fields, data, strict=False))
        _expect(type(data) is dict and required <= data.keys(), shape)
        return shape(**{name: fields[name](item) for name, item in data.items() if name in fields})

    return read


def _union_reader(members: tuple[Any, ...]) -> Reader:
    if NoneType in members:
        others = tuple(member for member in members if member is not NoneType)
        present = _union_reader(others) if others[1:] else _reader(others[0])
        return lambda data: None if data is None else present(data)
    kinds = _choice_reader({each._field_defaults["kind"]: _reader(each) for each in members})

    def read(data: Any) -> Any:
        _expect(type(data) in (dict, list) and bool(data), "a record")
        return kinds(data.get("kind") if type(data) is dict else data[-1])(data)

    return read
