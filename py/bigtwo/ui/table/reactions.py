"""Speech bubbles at the seats, and what makes a machine use one."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from bigtwo.game.match_view import MatchView
from bigtwo.rules import Kind, Position
from bigtwo.rules.cards import TWO
from bigtwo.ui.faces import art
from bigtwo.ui.scene import Node, el

TURNS_SHOWN: Final = 3
ONE_IN: Final = 3  # How rarely a machine takes an ordinary chance to react.
ACE: Final = TWO - 1


class Reaction(NamedTuple):
    turn: int
    seat: int
    picture: str


def bubble(identity: str, picture: str = "", words: str = "") -> Node:
    """It pops up whenever `identity` is new. `picture` is a name in static/art.json."""
    content = picture and art(picture), words and el("span", words)
    return el("span.bubble.paper", content, id=f"bubble-{identity}")


def machine_reaction(match: MatchView) -> Reaction | None:
    """It reads only the public position, so it can never give a card away."""
    position = match.position
    if position is None or match.round_over:
        return None
    machines = [seat for seat, player in enumerate(match.players) if not player.is_person]
    turns = len(position.history)
    for turn in reversed(range(max(turns - TURNS_SHOWN, 0), turns)):
        play = position.history[turn][1]
        in_the_mood = (turn + play.top + match.number) % ONE_IN == 0
        for seat, picture, always in _chances(position, turn):
            if seat in machines and (always or in_the_mood):
                return Reaction(turn, seat, picture)
    return None


def _chances(position: Position, turn: int) -> Iterator[tuple[int, str, bool]]:
    """Who might react to a turn, with what, and whether they always do."""
    history, players = position.history, position.players
    seat, play = history[turn]
    others = [(seat + step) % players for step in range(1, players)]
    if not play.size:
        own_turns = [made for by, made in history[:turn] if by == seat][-3:]
        if [bool(made.size) for made in own_turns] == [True, False, False]:
            yield seat, "tea", False
        return
    later = sum(made.size for by, made in history[turn + 1 :] if by == seat)
    if play.kind >= Kind.FOUR_OF_A_KIND:
        yield from ((other, "scream", True) for other in others)
    if position.counts[seat] + later == 1:
        yield from ((other, "sweat", True) for other in others)
    owner, beaten = next((each for each in history[:turn][::-1] if each[1].size), (seat, play))
    if owner != seat and (beaten.size == 5 or beaten.top // 4 >= ACE):
        yield owner, "cry" if beaten.size == 5 else "angry", False
        yield seat, "smirk", False
    if play.size == 5:
        yield seat, "cool", False
        yield from ((other, "clap", False) for other in others)
