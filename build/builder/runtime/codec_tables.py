"""The bytes of the CJK codecs' tables. Runs inside Pyodide, for slim.mjs."""

import ctypes
from collections.abc import Iterator
from importlib import import_module


# These two mirror CPython's Modules/cjkcodecs/cjkcodecs.h.
class Row(ctypes.Structure):
    _fields_ = (("start", ctypes.c_void_p), ("first", ctypes.c_ubyte), ("last", ctypes.c_ubyte))


class Charset(ctypes.Structure):
    _fields_ = (
        ("name", ctypes.c_char_p),
        ("encode", ctypes.POINTER(Row)),
        ("decode", ctypes.POINTER(Row)),
    )


def codec_tables() -> Iterator[bytes]:
    unwrap = ctypes.pythonapi.PyCapsule_GetPointer
    unwrap.argtypes, unwrap.restype = (ctypes.py_object, ctypes.c_char_p), ctypes.POINTER(Charset)
    for region in ("cn", "hk", "jp", "kr", "tw"):
        for name, capsule in vars(import_module(f"_codecs_{region}")).items():
            if name.startswith("__map_") and not name.endswith("_pair"):  # of another shape
                charset = unwrap(capsule, b"multibytecodec.map").contents
                for index in filter(None, (charset.encode, charset.decode)):
                    first, *_, last = (row for row in index[:256] if row.start)
                    end = last.start + 2 * (last.last - last.first + 1)
                    yield ctypes.string_at(first.start, end - first.start)
