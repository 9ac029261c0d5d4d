"""What the player has chosen, remembered between visits."""

import json
from contextlib import suppress
from typing import Any, Final, NamedTuple

from bigtwo.ai import LEVELS
from bigtwo.game.terms import CLOCKS, Rotation
from bigtwo.rules import CLASSIC, Rules
from bigtwo.storage.store import Store

VERSION: Final = 2
PACES: Final = {"slow": 1400, "steady": 800, "fast": 250}  # A machine's turn, in milliseconds.
SORTS: Final = ("rank", "suit", "plan")
KEY: Final = "settings"
_MAX_BRACKETS: Final = 100  # Deep nesting overflows the browser's stack, which is fatal.
_MAX_TEXT: Final = 100
_RULES: Final = ("rules", "house_rules", "last_played_rules")  # Each is stored as its code.
_CHOICES: Final = {
    "level": LEVELS,
    "players": (2, 3, 4),
    "pace": PACES,
    "sort": SORTS,
    "table_clock": CLOCKS,
    "table_rotation": tuple(Rotation),
}


class Settings(NamedTuple):
    language: str = ""  # Empty follows the browser.
    name: str = ""
    face: str = ""  # Empty until the player has one.
    level: str = "normal"
    players: int = 4
    rules: Rules = CLASSIC  # What the next match is played by: a preset, or the house rules.
    house_rules: Rules | None = None  # Kept while a preset is chosen.
    house_name: str = ""
    last_played_rules: Rules | None = None  # So that a guest can be shown what differs.
    pace: str = "steady"
    sort: str = "rank"
    auto_pass: bool = False
    grey_out: bool = True
    four_colours: bool = False
    tracker: bool = False
    sound: bool = True
    vibrate: bool = True
    voice: bool = False
    mute_reactions: bool = False
    serverless: bool = False
    table_hints: bool = True  # These three are how the player last ran a table with people.
    table_clock: int = 0
    table_rotation: str = Rotation.IN_TURN.value

    @staticmethod
    def stored_in(store: Store) -> Settings:
        return Settings.from_json(store.get(KEY) or "{}")

    def store_in(self, store: Store) -> None:
        store.set(KEY, self.to_json())

    def to_json(self) -> str:
        return json.dumps(self._asdict() | {"version": VERSION}, default=Rules.to_code)

    @staticmethod
    def from_json(text: str) -> Settings:
        """Whatever can be read; the rest keeps its default."""
        chosen: dict[str, Any] = {}
        if text.count("[") + text.count("{") > _MAX_BRACKETS:
            return Settings()
        with suppress(ValueError, TypeError):
            for name, value in dict(json.loads(text)).items():
                with suppress(ValueError):
                    chosen[name] = _checked(name, value)
        settings = Settings(**chosen)
        if settings.house_rules is None and settings.rules.preset is None:
            return settings._replace(house_rules=settings.rules)  # Version 1 had only `rules`.
        return settings


def is_first_visit(store: Store) -> bool:
    """Whether nothing is stored. Ask before anything is written."""
    return not store.keys("")


def _checked(name: str, value: object) -> object:
    if name in _RULES and isinstance(value, str):
        return Rules.from_code(value)
    known = name in Settings._fields and type(value) is type(Settings._field_defaults[name])
    if not known or name in _RULES or (name in _CHOICES and value not in _CHOICES[name]):
        raise ValueError(name)
    return value[:_MAX_TEXT] if isinstance(value, str) else value
