"""Turns at which the right move is clearly ahead, and a tempting one is clearly wrong."""

from random import Random
from typing import Final

from bigtwo.ai import choose, expert
from bigtwo.ai.coach.endgame import ONE_LONG_PLAY_AWAY
from bigtwo.ai.coach.facts import Idea
from bigtwo.ai.coach.puzzle import Difficulty, Puzzle, outside_a_match
from bigtwo.ai.expert import Opinion
from bigtwo.ai.network import OUTPUT_ONE
from bigtwo.ai.review import MISTAKE_FROM, Decision, Steps, best_of, judging, unit_of
from bigtwo.rules import Play, Round, Rules, View, deal_hands

# The least that a wrong move may lose, in units, and how much less Expert must like it. Both are
# far above the threshold for a mistake, because its estimate for one position can be well off.
CLEARLY_WRONG: Final = 0.45
CLEARLY_DISLIKED: Final = {2: 36, 3: 36, 4: 24}  # In logits, by the number of players.
MAX_MOVES: Final = 30
OF_THE_ENDING: Final = (Idea.SURE_WIN, Idea.SHORT_HAND, Idea.LOSSES)
# A puzzle's difficulty is how many of these get it wrong.
SOLVERS: Final = ("hard", "normal", "easy")


def ideas_for(rules: Rules) -> list[Idea]:
    """Where every card costs the same, there is next to nothing to learn about losses."""
    has_steps = any(rules.cost_steps) or rules.doublings
    return [idea for idea in Idea if has_steps or idea is not Idea.LOSSES]


def is_clearly_wrong(decision: Decision) -> bool:
    dislike = (decision.of_better.liking - decision.of_made.liking) / OUTPUT_ONE
    is_disliked = dislike >= CLEARLY_DISLIKED[decision.view.position.players]
    return is_disliked and decision.units >= CLEARLY_WRONG


def from_mistake(mistake: Decision) -> Steps[Puzzle | None]:
    """The same turn outside its match, if the mistake is a clear one there too."""
    if not is_clearly_wrong(mistake):
        return None
    position = mistake.view.position
    position = position._replace(rules=outside_a_match(position.rules))
    view = View(position, mistake.view.seat, mistake.view.hand, (0,) * position.players)
    trap = yield from judging(view, mistake.made)
    if not is_clearly_wrong(trap):
        return None
    failures = 0
    for move in _tempting(view):
        failures += (yield from judging(view, move)).is_mistake
    return _puzzle(trap, failures)


def from_new_round(
    rules: Rules, players: int, seed: int, wanted: Idea | None = None
) -> Steps[list[Puzzle]]:
    """Those that arise in a round among Experts: at most one for each seat and idea.

    If the idea that is most wanted belongs to a round's end, Hard plays up to there, to save time.
    Sure wins take play-outs, so they are passed over when another idea is wanted.
    """
    deck, found = Random(seed).sample(range(52), 52), {}
    rules = outside_a_match(rules)
    now = Round.start(rules, deal_hands(rules, deck, players))
    while now.position.winner is None:
        view = now.view(now.position.turn)
        if wanted in OF_THE_ENDING and min(now.position.counts) > ONE_LONG_PLAY_AWAY:
            move = choose(view, "hard")
        elif not 1 < len(view.legal_plays()) <= MAX_MOVES:
            move = expert.choose(view)
        else:
            opinions = expert.opinions(view)
            move = best_of(view, opinions)
            yield
            skips = opinions[move].chance == 1 and wanted not in (None, Idea.SURE_WIN)
            puzzle = None if skips else (yield from _clear_cut(view, opinions))
            if puzzle and puzzle.idea:
                found[view.seat, puzzle.idea] = puzzle
        now = now.after(move)
        yield
    return list(found.values())


def _clear_cut(view: View, opinions: dict[Play, Opinion]) -> Steps[Puzzle | None]:
    """A puzzle, if each move is right or clearly wrong, and a tempting one is wrong."""
    best = opinions[best_of(view, opinions)]
    losses = [(best.expected - each.expected) / unit_of(view) for each in opinions.values()]
    slips = [loss for loss in losses if loss >= MISTAKE_FROM]
    if best.chance < 1 and min(slips, default=0) < CLEARLY_WRONG:
        return None  # Most turns end here. Beside a sure win, only play-outs can tell.
    tempting = _tempting(view)
    wrong: dict[Play, Decision] = {}
    # The tempting moves are judged first, since often none of them is wrong.
    for moves in (dict.fromkeys(tempting), [move for move in opinions if move not in tempting]):
        for move in moves:
            decision = yield from judging(view, move, opinions)
            if is_clearly_wrong(decision):
                wrong[move] = decision
            elif decision.units >= MISTAKE_FROM:
                return None
        if not wrong:
            return None
    return _puzzle(next(iter(wrong.values())), sum(move in wrong for move in tempting))


def _tempting(view: View) -> list[Play]:
    return [choose(view, level) for level in SOLVERS]


def _puzzle(trap: Decision, failures: int) -> Puzzle:
    idea = trap.explanation().fact.idea
    return Puzzle.of(trap.view, trap.made, idea, Difficulty(max(1, failures)))
