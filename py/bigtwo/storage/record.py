"""The player's past matches: an entry for each round, and a summary of each match."""

import json
from collections.abc import Iterable
from typing import Final, NamedTuple

from bigtwo.game.codec import decode, encode, from_data
from bigtwo.game.deal import digest
from bigtwo.game.match_view import MatchView, Mode
from bigtwo.game.notation import free_leader, hands_text, read_hands, replay, turns_text
from bigtwo.rules import Rules, match_winner, settle
from bigtwo.rules.replay import Round
from bigtwo.storage.store import Archive

# The 1 is the version of the format.
ROUNDS: Final = "1/round/"
SUMMARIES: Final = "1/match/"


class Match(NamedTuple):
    id: str
    started: int
    mode: Mode
    rules: str  # As a code.
    level: str
    seat: int
    names: tuple[str, ...]


class PastRound(NamedTuple):
    match: str
    number: int
    hands: str
    leader: int | None  # Set if that seat opened with anything.
    scores: tuple[int, ...]
    turns: str
    left: tuple[int, ...]
    quality: int | None = None  # Expert's grade of the player's decisions, from 0 to 100.

    @property
    def key(self) -> str:
        return f"{ROUNDS}{self.match}/{self.number:06}"

    def replayed(self, rules: Rules) -> Round:
        """Raises ValueError unless it is a whole, legal round."""
        start = Round.start(rules, read_hands(self.hands), self.scores, self.number, self.leader)
        played = replay(start, self.turns)
        if played.position.counts != tuple(self.left):
            raise ValueError("the turns do not lead to the result")
        return played


class Summary(NamedTuple):
    match: Match
    rounds: int
    rounds_won: int
    totals: tuple[int, ...]
    winner: int | None  # None until the match ends.
    quality: int | None


def entries_for(table: MatchView, finished: Round, seat: int) -> tuple[Match, PastRound]:
    # A guest has the match's name from its host, so it is not used as a key as it is.
    key = digest("record", table.match, seat)[:16]
    names = tuple(player.name for player in table.players)
    match = Match(key, table.started, table.mode, table.rules.to_code(), table.level, seat, names)
    hands, turns = hands_text(finished.dealt), turns_text(finished)
    leader, left = free_leader(finished), finished.position.counts
    return match, PastRound(key, finished.number, hands, leader, finished.scores, turns, left)


def summarize(match: Match, rounds: list[PastRound]) -> Summary:
    rules, last = Rules.from_code(match.rules), max(rounds, key=lambda past: past.number)
    changes = settle(rules, last.left)
    totals = tuple(score + change for score, change in zip(last.scores, changes, strict=True))
    grades = [past.quality for past in rounds if past.quality is not None]
    return Summary(
        match,
        rounds=len(rounds),
        rounds_won=sum(not past.left[match.seat] for past in rounds),
        totals=totals,
        winner=match_winner(rules, totals, last.number),
        quality=round(sum(grades) / len(grades)) if grades else None,
    )


def merged(match: Match, kept: Iterable[PastRound], new: Iterable[PastRound]) -> dict[str, str]:
    """The entries to write. A round that is kept never changes, except to gain its grade."""
    rounds = {past.number: past for past in kept}
    entries = {}
    for past in new:
        old = rounds.get(past.number)
        gains_grade = old and old.quality is None and past.quality is not None
        if old is None or gains_grade:
            rounds[past.number] = past = (old or past)._replace(quality=past.quality)
            entries[past.key] = encode(past)
    if entries:
        entries[SUMMARIES + match.id] = encode(summarize(match, list(rounds.values())))
    return entries


async def add_round(archive: Archive, match: Match, past: PastRound) -> None:
    await archive.write_archive(merged(match, await read_rounds(archive, match.id), [past]))


async def read_rounds(archive: Archive, match: str = "") -> list[PastRound]:
    return [decode(PastRound, line) for line in await archive.read_archive(ROUNDS + match)]


async def read_summaries(archive: Archive) -> list[Summary]:
    """The latest first. They were checked when written, so they are read in one go."""
    rows = json.loads(f"[{','.join(await archive.read_archive(SUMMARIES))}]")
    summaries = [from_data(Summary, row) for row in rows]
    return sorted(summaries, key=lambda summary: -summary.match.started)
