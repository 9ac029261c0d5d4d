"""The part of Nostr (NIP-01) that a device needs to use a relay as a message bus."""

import json
from typing import Final, Literal

from bigtwo.net.ports import MAX_FRAME, SocketEvent

KIND: Final = 22_052  # From 20,000 to 29,999, relays pass an event on without storing it.
_MAX_BRACKETS: Final = 32  # Deep nesting would overflow the browser's stack in the JSON parser.

# "invalid" is how a relay refuses an event that was stamped by a wrong clock.
Meaning = SocketEvent | Literal["invalid", "nothing"]
_REFUSALS: Final[dict[str, Meaning]] = {
    "duplicate": "nothing",
    "invalid": "invalid",
    "rate-limited": "limited",
    "auth-required": "refused",
    "blocked": "refused",
    "pow": "refused",
    "restricted": "refused",
}


def subscription(topic: str) -> str:
    """It has no `since`, as clocks differ, and some relays never end a `limit` of 0 with EOSE."""
    return json.dumps(["REQ", "inbox", {"kinds": [KIND], "#t": [topic], "limit": 1}])


def read(text: str) -> tuple[Meaning, str]:
    """What a relay's message means, and the frame that it carries, if any."""
    match _parse(text):
        case ["EOSE", _]:
            return "open", ""
        case ["EVENT", _, {"content": str(frame)}]:
            return "message", frame  # Its encryption vouches for it, not its signature.
        case ["OK", _, False, *reason]:
            return _refusal(reason), ""
        case ["CLOSED", _, *reason]:
            return "refused" if _refusal(reason) == "refused" else "close", ""
    return "nothing", ""


def _parse(text: str) -> object:
    if len(text) > 2 * MAX_FRAME or text.count("[") + text.count("{") > _MAX_BRACKETS:
        return None
    try:
        return json.loads(text)
    except ValueError:
        return None


def _refusal(reason: list[object]) -> Meaning:
    prefix = str(reason[0]).partition(":")[0] if reason else ""
    return _REFUSALS.get(prefix.strip().lower(), "close")
