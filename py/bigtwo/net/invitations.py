"""What a link to a table holds, and the reply that serverless pairing carries back.

An invitation begins with its preview as lines of text, which `static/js/page/invitation.js` reads
while Python is still loading.
"""

from typing import Final, NamedTuple

from bigtwo.game.deal import digest
from bigtwo.game.people import FACES, clean_name
from bigtwo.game.terms import Mode, Terms
from bigtwo.net.codes import Marker, Reader, counted, read_code, write_code
from bigtwo.net.sdp import Description
from bigtwo.rules import PRESETS, Rules
from bigtwo.rules.cards import SEATS

_NO_PLACE: Final = 7
_NO_STUN: Final = 8
_OF_VERSION_1: Final = 16
_LEVELS_OF_VERSION_1: Final = ("easy", "normal", "hard", "expert")


class Target(NamedTuple):
    """Whom an invitation is for. With neither field, it is for anyone."""

    place: int | None = None  # Whoever sits at this side of the tablet.
    person: int | None = None  # Somebody at the table, who is invited again.


ANYONE: Final = Target()


class Preview(NamedTuple):
    """Who invites, and to what, when the link was made. Only the match's log is binding."""

    mode: Mode
    terms: Terms
    name: str = ""
    face: str = ""

    def pack(self) -> bytes:
        terms, rules = self.terms, Rules.from_code(self.terms.rules)
        preset = rules.preset or ""
        code = "" if rules == PRESETS.get(preset) else terms.rules
        numbers = int(terms.hints), terms.seats, terms.clock
        lines = self.name, self.face, self.mode, preset, code, terms.level, *map(str, numbers)
        return "\n".join(lines).encode()

    @staticmethod
    def unpack(packed: bytes) -> Preview:
        """Raises ValueError."""
        name, face, mode, preset, code, level, *numbers = packed.decode().split("\n")
        hints, seats, clock = map(int, numbers[:3])
        terms = Terms(code or Rules.of(preset).to_code(), level, bool(hints), seats, clock=clock)
        terms = terms._replace(rules=terms.checked_rules().to_code())
        if Mode(mode) is Mode.SOLO:
            raise ValueError("nobody is invited to play alone")
        return Preview(Mode(mode), terms, clean_name(name), face if face in FACES else "")


class Invitation(NamedTuple):
    table: str
    secret: str
    preview: Preview
    place: int | None = None  # The seat whose code this is, clockwise from south.
    offer: Description | None = None  # With one, no relay is used.
    stun: bool = True
    # Version 1 made a link for each seat, and its host answers only to that seat's inbox.
    is_of_version_1: bool = False

    def asks_the_same(self, other: Invitation) -> bool:
        return self._replace(preview=other.preview) == other

    def fragment(self) -> str:
        flags = _NO_PLACE if self.place is None else self.place
        flags |= _NO_STUN * (not self.stun) | _OF_VERSION_1 * self.is_of_version_1
        data = counted(self.preview.pack()) + bytes([flags])
        data += bytes.fromhex(self.table + self.secret) + (self.offer.pack() if self.offer else b"")
        return write_code(Marker.INVITATION, data)

    @staticmethod
    def parse(text: str) -> Invitation:
        """Find the invitation in a link or a whole message. Raises CodeError."""
        return read_code(text, Marker.INVITATION, {1: _invitation_of_version_1, 2: _invitation})


class Reply(NamedTuple):
    offer_id: str
    answer: Description

    def code(self) -> str:
        return write_code(Marker.REPLY, bytes.fromhex(self.offer_id) + self.answer.pack())

    @staticmethod
    def parse(text: str) -> Reply:
        """Raises CodeError."""
        return read_code(text, Marker.REPLY, {1: _reply, 2: _reply})


def offer_id(offer: Description) -> str:
    return digest("offer", offer.user, offer.password)[:8]


def _invitation(reader: Reader) -> Invitation:
    preview, flags = Preview.unpack(reader.counted()), reader.number(1)
    table, secret, place = reader.take(8).hex(), reader.take(16).hex(), flags & _NO_PLACE
    return Invitation(
        table,
        secret,
        preview,
        place if place < SEATS else None,
        Description.unpack(reader.rest) if reader.rest else None,
        stun=not flags & _NO_STUN,
        is_of_version_1=bool(flags & _OF_VERSION_1),
    )


def _invitation_of_version_1(reader: Reader) -> Invitation:
    """Its `place` is the seat's number in turn order, which its host turns into a place."""
    flags, table, secret = reader.number(1), reader.take(8).hex(), reader.take(16).hex()
    rules = Rules.from_code(reader.counted().hex().rstrip("f").replace("a", "-"))
    terms = Terms(rules.to_code(), _LEVELS_OF_VERSION_1[flags >> 2 & 3], bool(flags >> 5 & 1))
    return Invitation(
        table,
        secret,
        Preview(Mode.TABLE if flags >> 6 & 1 else Mode.FRIEND, terms),
        flags % SEATS,
        Description.unpack(reader.rest) if reader.rest else None,
        stun=bool(flags >> 7),
        is_of_version_1=True,
    )


def _reply(reader: Reader) -> Reply:
    return Reply(reader.take(4).hex(), Description.unpack(reader.rest))
