"""A stock of new puzzles, made in the background and stored, so that the next is always ready."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from typing import Final, NamedTuple

from bigtwo.ai.coach.facts import Idea
from bigtwo.ai.coach.puzzle import Difficulty, Puzzle, outside_a_match
from bigtwo.ai.coach.puzzle_making import from_new_round, ideas_for
from bigtwo.game.codec import FormatError, decode, encode
from bigtwo.rules import Rules
from bigtwo.ui.app import App
from bigtwo.ui.coach.steps import in_steps

KEY: Final = "puzzle-stock"
OF_EACH_KIND: Final = 4
# How many rounds to search after each request, so that a phone is not kept busy for a rare kind.
ROUNDS_TO_STOCK_UP: Final = 80
ROUNDS_IF_AWAITED: Final = 500


class Wish(NamedTuple):
    idea: Idea | None = None
    difficulty: Difficulty | None = None

    def suits(self, puzzle: Puzzle) -> bool:
        return self.idea in (None, puzzle.idea) and self.difficulty in (None, puzzle.difficulty)


class Supply:
    def __init__(self, app: App, rules: Rules, players: int) -> None:
        self._app, self._rules, self._players = app, outside_a_match(rules), players
        self._stock: list[Puzzle] = []
        with suppress(FormatError):
            stored = decode(tuple[Puzzle, ...], app.device.store.get(KEY) or "[]")
            table = self._rules.to_code(), players
            self._stock = [each for each in stored if (each.rules, each.players) == table]
        self._wish = Wish()
        self._rounds_searched = 0
        self._waiting: Callable[[Puzzle | None], None] | None = None
        self._is_working = self._is_closed = False

    def take(self, wish: Wish, deliver: Callable[[Puzzle | None], None]) -> None:
        """Deliver a puzzle, at once if one is in stock; None if these rules seem to have none."""
        self._waiting = deliver
        self.prepare(wish)
        self._serve()

    def prepare(self, wish: Wish) -> None:
        self._wish, self._rounds_searched = wish, 0
        if not self._is_working:
            self._is_working = True
            self._app.expert.when_ready(lambda loaded: self._app.device.spawn(self._work(loaded)))

    def cancel(self) -> None:
        self._waiting = None

    def close(self) -> None:
        self._is_closed = True

    def _serve(self) -> None:
        """Rather than keep the player waiting, it gives the nearest difficulty."""
        idea, difficulty = self._wish
        fitting = [puzzle for puzzle in self._stock if Wish(idea).suits(puzzle)]
        if self._waiting and fitting:
            puzzle = min(fitting, key=lambda p: abs(p.difficulty - (difficulty or p.difficulty)))
            self._stock.remove(puzzle)
            self._store()
            self._deliver(puzzle)

    def _deliver(self, puzzle: Puzzle | None) -> None:
        deliver, self._waiting = self._waiting, None
        if deliver:
            deliver(puzzle)
            self._app.changed()

    def _wants_more(self) -> bool:
        if self._is_closed:
            return False
        if not self._count(Wish(self._wish.idea)):
            return self._rounds_searched < ROUNDS_IF_AWAITED
        wishes = self._wish, *map(Wish, ideas_for(self._rules))
        is_short = any(self._count(wish) < OF_EACH_KIND for wish in wishes)
        return is_short and self._rounds_searched < ROUNDS_TO_STOCK_UP

    def _most_wanted(self) -> Idea | None:
        wish = self._wish
        if self._count(wish) < OF_EACH_KIND:
            return wish.idea
        return min(ideas_for(self._rules), key=lambda idea: self._count(Wish(idea)))

    def _count(self, wish: Wish) -> int:
        return sum(map(wish.suits, self._stock))

    async def _work(self, expert_loaded: bool) -> None:
        device = self._app.device
        while expert_loaded and self._wants_more():
            self._rounds_searched += 1
            seed = int.from_bytes(device.entropy(8))
            search = from_new_round(self._rules, self._players, seed, self._most_wanted())
            self._add(await in_steps(device, search))
            self._serve()
        self._is_working = False
        self._deliver(None)

    def _add(self, found: list[Puzzle]) -> None:
        held = Counter((each.idea, each.difficulty) for each in self._stock)
        wanted = [each for each in found if held[each.idea, each.difficulty] < OF_EACH_KIND]

        def need(puzzle: Puzzle) -> tuple[bool, bool, int]:
            has_idea = Wish(self._wish.idea).suits(puzzle)
            return self._wish.suits(puzzle), has_idea, -self._count(Wish(puzzle.idea))

        # Only one from a round, as its answer would give away the next.
        if wanted and not self._is_closed:
            self._stock.append(max(wanted, key=need))
            self._store()

    def _store(self) -> None:
        self._app.device.store.set(KEY, encode(self._stock))
