"""Turns at which the right move is clearly ahead, and a tempting one is clearly wrong."""

from random import Random
from typing import Final

from bigtwo.ai import choose, expert
from bigtwo.ai.coach.facts import Idea
from bigtwo.ai.coach.puzzle import Difficulty, Puzzle, outside_a_match
from bigtwo.ai.expert import Opinion
from bigtwo.ai.review import MISTAKE_FROM, Decision, Steps, best_of, judging
from bigtwo.rules import Play, Round, Rules, View, deal_hands

# The least that a wrong move may lose, in units. It is far above the threshold for a mistake,
# because Expert's estimate for one position can be well off.
CLEARLY_WRONG: Final = 0.3
MAX_MOVES: Final = 30
# A puzzle's difficulty is how many of these get it wrong.
SOLVERS: Final = ("hard", "normal", "easy")


def ideas_for(rules: Rules) -> list[Idea]:
    """Where every card costs the same, there is next to nothing to learn about losses."""
    has_steps = any(rules.cost_steps) or rules.doublings
    return [idea for idea in Idea if has_steps or idea is not Idea.LOSSES]


def from_mistake(mistake: Decision) -> Steps[Puzzle | None]:
    """The same turn outside its match, if the mistake is a clear one there."""
    if mistake.units < CLEARLY_WRONG:
        return None
    position = mistake.view.position
    position = position._replace(rules=outside_a_match(position.rules))
    view = View(position, mistake.view.seat, mistake.view.hand, (0,) * position.players)
    return (yield from _puzzle_at(view, expert.opinions(view), mistake.made))


def from_new_round(rules: Rules, players: int, seed: int) -> Steps[list[Puzzle]]:
    """Those that arise in a round among Experts: at most one for each seat and idea."""
    deck, found = Random(seed).sample(range(52), 52), {}
    rules = outside_a_match(rules)
    now = Round.start(rules, deal_hands(rules, deck, players))
    while now.position.winner is None:
        view = now.view(now.position.turn)
        legal = view.legal_plays()
        if not 1 < len(legal) <= MAX_MOVES:
            move = expert.choose(view)
        else:
            opinions = expert.opinions(view)
            move = best_of(view, opinions)
            if puzzle := (yield from _puzzle_at(view, opinions)):
                found[view.seat, puzzle.idea] = puzzle
        now = now.after(move)
        yield
    return list(found.values())


def _puzzle_at(
    view: View, opinions: dict[Play, Opinion], made: Play | None = None
) -> Steps[Puzzle | None]:
    if len(opinions) > MAX_MOVES:
        return None
    tried = [choose(view, level) for level in SOLVERS]
    wrong: dict[Play, Decision] = {}
    # Most turns fail on a tempting move, so those are judged first.
    tempting = dict.fromkeys([made] if made else tried)
    for moves in (tempting, (move for move in opinions if move not in tempting)):
        for move in moves:
            decision = yield from judging(view, move, opinions)
            if decision.is_mistake and decision.units >= CLEARLY_WRONG:
                wrong[move] = decision
            elif decision.units >= MISTAKE_FROM:
                return None  # Neither right nor clearly wrong.
        if not wrong:
            return None
    trap = next(iter(wrong.values()))
    idea = trap.explanation().fact.idea
    difficulty = Difficulty(max(1, sum(move in wrong for move in tried)))
    return Puzzle.of(view, trap.made, idea, difficulty) if idea else None
