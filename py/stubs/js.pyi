# The browser's global scope. What is not listed is untyped.
from collections.abc import Awaitable
from typing import Any, Protocol

class Site(Protocol):
    """`bigtwoSite`, set by static/js/boot/start.js."""

    files: Any
    installer: Any
    storage: Any
    def urlOf(self, name: str) -> str: ...
    def fetchFile(self, name: str) -> Awaitable[Any]: ...
    def fetchArchive(self, name: str) -> Awaitable[Any]: ...
    def importModule(self, name: str) -> Awaitable[Any]: ...

bigtwoSite: Site

def __getattr__(name: str) -> Any: ...
