"""The player's past matches: an entry for each round, and a summary of each match."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, Final, NamedTuple

from bigtwo.game.codec import encode, from_data
from bigtwo.game.deal import digest
from bigtwo.game.match_view import MatchView
from bigtwo.game.notation import free_leader, hands_text, read_hands, replay, turns_text
from bigtwo.game.terms import Mode
from bigtwo.rules import Rules, add_scores, match_winner, settle
from bigtwo.rules.replay import Round
from bigtwo.storage.store import Archive

# Each key begins with the format's version. Entries of version 1 stay where release 1.1 wrote
# them, and one of version 2 with the same name takes precedence.
ROUNDS: Final = "2/round/"
SUMMARIES: Final = "2/match/"
_OLD_ROUNDS: Final = "1/round/"
_OLD_SUMMARIES: Final = "1/match/"
ID_DIGITS: Final = 16

rules_of = cache(Rules.from_code)


class Match(NamedTuple):
    id: str  # If a match went on in two ways, the second has a suffix.
    started: int
    mode: Mode
    rules: str  # As a code.
    level: str
    seat: int  # The seat and the names are those of the last round.
    names: tuple[str, ...]
    won: bool | None = None  # Set where the last round's totals cannot tell, as with a bench.
    tied: bool = False  # It was cut short with the player level at the top, and so not won.


class PastRound(NamedTuple):
    match: str
    number: int
    hands: str
    leader: int | None  # Set if that seat opened with anything.
    scores: tuple[int, ...]
    turns: str
    left: tuple[int, ...]
    quality: int | None = None  # Expert's grade of the player's decisions, from 0 to 100.
    changes: tuple[int, ...] = ()
    seat: int = 0
    names: tuple[str, ...] = ()
    time: int = 0  # When it ended; for version 1, when its match began.

    @property
    def key(self) -> str:
        return f"{ROUNDS}{self.match}/{self.number:06}"

    @property
    def totals(self) -> tuple[int, ...]:
        return add_scores(self.scores, self.changes)

    def is_same_play(self, other: PastRound) -> bool:
        return (self.hands, self.scores, self.turns) == (other.hands, other.scores, other.turns)

    def replayed(self, rules: Rules) -> Round:
        """Raises ValueError unless it is a whole, legal round."""
        start = Round.start(rules, read_hands(self.hands), self.scores, self.number, self.leader)
        played = replay(start, self.turns)
        if played.ending().counts != self.left:
            raise ValueError("the turns do not lead to the result")
        return played


class Summary(NamedTuple):
    match: Match
    rounds: int
    rounds_won: int
    totals: tuple[int, ...]
    winner: int | None  # By the totals of the last round's seats.
    quality: int | None

    @property
    def won(self) -> bool | None:
        """None until the match ends."""
        if self.match.won is None and self.winner is not None:
            return self.winner == self.match.seat
        return self.match.won


def match_id(match: MatchView) -> str:
    # A guest has the match's name from its host, so it is not used as a key as it is.
    return digest("record", match.match, match.me or 0)[:ID_DIGITS]


def entries_for(
    match_view: MatchView, finished: Round, seat: int, time: int = 0
) -> tuple[Match, PastRound]:
    key, names = match_id(match_view), tuple(player.name for player in match_view.players)
    match = Match(
        key,
        match_view.started,
        match_view.mode,
        match_view.rules.to_code(),
        match_view.level,
        seat,
        names,
    )
    return match, PastRound(
        match=key,
        number=finished.number,
        hands=hands_text(finished.dealt),
        leader=free_leader(finished),
        scores=finished.scores,
        turns=turns_text(finished),
        left=finished.position.counts,
        changes=finished.changes(),
        seat=seat,
        names=names if any(names) else (),
        time=time,
    )


def from_version_1(match: Match, past: PastRound) -> PastRound:
    """Raises ValueError if no round can have ended so."""
    return past._replace(
        turns=past.turns.replace(" ", ""),
        changes=settle(rules_of(match.rules), past.left),
        seat=match.seat,
        names=match.names if any(match.names) else (),
        time=match.started,
    )


def summarize(match: Match, rounds: Sequence[PastRound]) -> Summary:
    last = max(rounds, key=lambda past: past.number)
    grades = [past.quality for past in rounds if past.quality is not None]
    return Summary(
        match._replace(seat=last.seat, names=last.names or ("",) * len(last.left)),
        rounds=len(rounds),
        rounds_won=sum(not past.left[past.seat] for past in rounds),
        totals=last.totals,
        winner=match_winner(rules_of(match.rules), last.totals, last.number),
        quality=round(sum(grades) / len(grades)) if grades else None,
    )


class Record:
    """Some of the record, in memory. `entries` gathers what must be written for each `add`."""

    def __init__(self) -> None:
        self.matches: dict[str, Match] = {}
        self.rounds: dict[str, dict[int, PastRound]] = defaultdict(dict)
        self.entries: dict[str, str] = {}
        self.added = 0  # Rounds that are new.
        self._ways: dict[str, list[str]] = defaultdict(list)  # The ways that each match went on.

    async def load(self, archive: Archive, prefix: str) -> None:
        """Take in the stored matches whose ids begin so."""
        for summary in await read_summaries(archive, prefix):
            self._begin(summary.match)
        for past in await _read_rounds(archive, prefix):
            self.rounds[past.match][past.number] = past

    def add(self, match: Match, rounds: Sequence[PastRound]) -> None:
        """A kept round never changes, except to gain its grade. Rounds that continue a match in
        another way, as on a second device, are listed as a match of their own."""
        ways = self._ways[match.id[:ID_DIGITS]]
        new = [past for past in rounds if not self._is_known(ways, past)]
        latest_first = sorted(ways, key=lambda way: -self._last_played(way))
        way = next((way for way in latest_first if self._fits(way, rounds)), None)
        if way is None and new:
            suffix = f"-{digest(new[0].hands, new[0].turns)[:6]}" if ways else ""
            way = self._begin(match._replace(id=match.id[:ID_DIGITS] + suffix))
        if way is None:
            return
        self.added += len(new)
        gains_end = match.won is not None and self.matches[way].won is None
        if gains_end:
            self.matches[way] = self.matches[way]._replace(won=match.won, tied=match.tied)
        if new or gains_end:
            self._put(way, new)

    def has_passed(self, key: str, number: int) -> bool:
        """Whether some way of this match has been recorded to its end, or through this round."""
        return any(
            max(self.rounds[way], default=0) >= number or self._summary(way).won is not None
            for way in self._ways[key]
        )

    def _begin(self, match: Match) -> str:
        self.matches[match.id] = match
        self._ways[match.id[:ID_DIGITS]].append(match.id)
        return match.id

    def _is_known(self, ways: list[str], past: PastRound) -> bool:
        for way in ways:
            kept = self.rounds[way].get(past.number)
            if kept and kept.is_same_play(past):
                if kept.quality is None and past.quality is not None:
                    self._put(way, [kept._replace(quality=past.quality)])
                return True
        return False

    def _fits(self, way: str, rounds: Sequence[PastRound]) -> bool:
        kept = self.rounds[way]
        for past in rounds:
            if past.number in kept and not kept[past.number].is_same_play(past):
                return False
            # With people, the seats may change between rounds, and the totals with them.
            before, after = kept.get(past.number - 1), kept.get(past.number + 1)
            breaks = (before and before.totals != past.scores) or (
                after and after.scores != past.totals
            )
            if breaks and self.matches[way].mode is Mode.SOLO:
                return False
        return True

    def _last_played(self, way: str) -> int:
        return max((past.time for past in self.rounds[way].values()), default=0)

    def _put(self, way: str, rounds: Iterable[PastRound]) -> None:
        for past in (each._replace(match=way) for each in rounds):
            self.rounds[way][past.number] = past
            self.entries[past.key] = encode(past)
        self.entries[SUMMARIES + way] = encode(self._summary(way))

    def _summary(self, way: str) -> Summary:
        return summarize(self.matches[way], list(self.rounds[way].values()))


async def add_round(archive: Archive, match: Match, past: PastRound) -> None:
    record = Record()
    await record.load(archive, match.id[:ID_DIGITS])
    record.add(match, [past])
    if record.entries:
        await archive.write_archive(record.entries)


async def read_rounds(archive: Archive, match: str) -> list[PastRound]:
    """In the order in which they were played."""
    return await _read_rounds(archive, f"{match}/")


async def _read_rounds(archive: Archive, prefix: str) -> list[PastRound]:
    rounds = [from_data(PastRound, row) for row in await _rows(archive, ROUNDS + prefix)]
    if old := [from_data(PastRound, row) for row in await _rows(archive, _OLD_ROUNDS + prefix)]:
        summaries = await _summaries(archive, _OLD_SUMMARIES + prefix.rstrip("/"))
        matches = {each.match.id: each.match for each in summaries}
        rounds[:0] = (from_version_1(matches[past.match], past) for past in old)
    return [past for _, past in sorted({past.key: past for past in rounds}.items())]


async def read_summaries(archive: Archive, prefix: str = "") -> list[Summary]:
    """The latest first."""
    both = await _summaries(archive, _OLD_SUMMARIES + prefix)
    both += await _summaries(archive, SUMMARIES + prefix)
    summaries = {summary.match.id: summary for summary in both}
    return sorted(summaries.values(), key=lambda summary: -summary.match.started)


async def _summaries(archive: Archive, prefix: str) -> list[Summary]:
    """They were checked when written. Checking a thousand again would delay the screen."""
    summaries = []
    for row in await _rows(archive, prefix):
        match, rounds, won, totals, winner, quality = _in_order(Summary, row)
        key, started, mode, rules, level, seat, names, *rest = _in_order(Match, match)
        match = Match(key, started, Mode(mode), rules, level, seat, tuple(names), *rest)
        summaries.append(Summary(match, rounds, won, tuple(totals), winner, quality))
    return summaries


def _in_order(shape: type[Summary | Match], row: Any) -> Any:
    """A field that is not stored has its default."""
    return row if isinstance(row, list) else map((shape._field_defaults | row).get, shape._fields)


async def _rows(archive: Archive, prefix: str) -> list[Any]:
    return list(json.loads(f"[{','.join(await archive.read_archive(prefix))}]"))
