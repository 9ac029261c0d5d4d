"""What the player has chosen, remembered between visits."""

import json
from contextlib import suppress
from typing import Any, Final, NamedTuple

from bigtwo.ai import LEVELS
from bigtwo.rules import CLASSIC, Rules
from bigtwo.storage.store import Store

VERSION: Final = 1
LANGUAGES: Final = {"en": "English", "zh-HK": "繁體中文"}
PACES: Final = {"slow": 1400, "steady": 800, "fast": 250}  # A machine's turn, in milliseconds.
SORTS: Final = ("rank", "suit", "plan")
_KEY: Final = "settings"
_WAY_KEY: Final = "way"  # Where release 1.0 kept `serverless`.
_MAX_BRACKETS: Final = 100  # Deep nesting overflows the browser's stack, which is fatal.
_CHOICES: Final = {"language": LANGUAGES, "level": LEVELS, "pace": PACES, "sort": SORTS}


class Settings(NamedTuple):
    language: str = ""  # Empty follows the browser.
    name: str = ""
    level: str = "normal"
    rules: Rules = CLASSIC
    pace: str = "steady"
    sort: str = "rank"
    auto_pass: bool = False
    grey_out: bool = True
    four_colours: bool = False
    tracker: bool = False
    sound: bool = True
    voice: bool = False
    serverless: bool = False

    @staticmethod
    def stored_in(store: Store) -> "Settings":
        """Raises OSError."""
        settings = Settings.from_json(store.get(_KEY) or "{}")
        was_serverless = store.get(_WAY_KEY) == "serverless"
        return settings._replace(serverless=True) if was_serverless else settings

    def store_in(self, store: Store) -> None:
        """Raises OSError."""
        store.set(_KEY, self.to_json())
        store.remove(_WAY_KEY)

    def to_json(self) -> str:
        return json.dumps(self._asdict() | {"rules": self.rules.to_code(), "version": VERSION})

    @staticmethod
    def from_json(text: str) -> "Settings":
        """Whatever can be read; the rest keeps its default."""
        chosen: dict[str, Any] = {}
        if text.count("[") + text.count("{") > _MAX_BRACKETS:
            return Settings()
        with suppress(ValueError, TypeError):
            for name, value in dict(json.loads(text)).items():
                with suppress(ValueError):
                    chosen[name] = _checked(name, value)
        return Settings(**chosen)


def _checked(name: str, value: object) -> object:
    if name == "rules":
        return Rules.from_code(str(value))
    known = name in Settings._fields and type(value) is type(Settings._field_defaults[name])
    if not known or (name in _CHOICES and value not in _CHOICES[name]):
        raise ValueError(name)
    return value
