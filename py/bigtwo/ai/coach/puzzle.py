"""One turn to think about, in a form that can be stored."""

from dataclasses import replace
from enum import IntEnum
from typing import NamedTuple

from bigtwo.ai.coach.facts import Idea
from bigtwo.rules import Play, Rules, View
from bigtwo.rules.cards import format_cards


class Difficulty(IntEnum):
    EASY = 1
    MEDIUM = 2
    HARD = 3


class Puzzle(NamedTuple):
    rules: str  # As a code.
    players: int
    free_lead: bool
    turns: tuple[str, ...]
    hand: str
    trap: str  # The wrong move that tempts most, or that the player once made.
    idea: Idea | None  # A mistake of the player's own may have no simple reason.
    difficulty: Difficulty

    @staticmethod
    def of(view: View, trap: Play, idea: Idea | None, difficulty: Difficulty) -> Puzzle:
        position, hand = view.position, format_cards(view.hand)
        turns = tuple(str(play) for _, play in position.history)
        rules = outside_a_match(view.rules).to_code()
        return Puzzle(
            rules, position.players, position.free_lead, turns, hand, str(trap), idea, difficulty
        )

    def view(self) -> View:
        """Raises ValueError if there can be no such turn."""
        rules, number = Rules.from_code(self.rules), 2 if self.free_lead else 1
        return View.parse(rules, self.hand, self.turns, players=self.players, round_number=number)

    def trap_in(self, view: View) -> Play:
        """Raises ValueError unless the trap is a legal move."""
        [move] = (move for move in view.legal_plays() if str(move) == self.trap)
        return move


def outside_a_match(rules: Rules) -> Rules:
    """With the usual length, so that Expert plays for the round, never for a match's near end."""
    return replace(rules, target=Rules.target, rounds=Rules.rounds)
