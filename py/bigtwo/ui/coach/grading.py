"""What follows from a first try at a round: its grade, the rating, and puzzles."""

from bigtwo.ai import review
from bigtwo.ai.coach.evidence import evidence_of
from bigtwo.ai.coach.puzzle_making import from_mistake
from bigtwo.ai.review import Decision, Grade
from bigtwo.rules import Round
from bigtwo.storage.grades import GradedRound, Mark, add_grade, grade_of, name_of_cards
from bigtwo.storage.hints import forget_old_hints, was_hinted
from bigtwo.storage.puzzles import add_puzzle
from bigtwo.storage.store import Store
from bigtwo.ui.app import App
from bigtwo.ui.coach.steps import in_steps


async def grade_round(app: App, finished: Round, seat: int, is_own_play: bool = True) -> int | None:
    """The play quality, if there was a choice to make. Expert must be loaded.

    Without `is_own_play`, a machine made some of the moves, so nothing is learnt about the player.
    """
    device, store = app.device, app.device.store
    decisions = await in_steps(device, review.decisions(finished, seat))
    quality = review.quality(decisions)
    if is_own_play and grade_of(store, finished, seat) is None:
        marks = [_mark(store, decision) for decision in decisions]
        unaided = [each for each, mark in zip(decisions, marks, strict=True) if mark != Mark.HINTED]
        evidence = await in_steps(device, evidence_of(unaided))
        mistakes = [decision for decision in unaided if decision.is_mistake]
        ideas = (mistake.explanation().fact.idea for mistake in mistakes)
        graded = GradedRound(
            cards=name_of_cards(finished, seat),
            time=device.now(),
            marks="".join(marks),
            evidence=evidence,
            quality=quality,
            mistakes=tuple(filter(None, ideas)),
        )
        add_grade(store, graded)
        forget_old_hints(store)
        for mistake in mistakes:
            if puzzle := await in_steps(device, from_mistake(mistake)):
                add_puzzle(store, puzzle, device.today(), device.now())
        app.storage_changed()
    return quality if decisions else None


def _mark(store: Store, decision: Decision) -> Mark:
    if was_hinted(store, decision.view):
        return Mark.HINTED
    return {Grade.MISTAKE: Mark.MISTAKE, Grade.BLUNDER: Mark.BLUNDER}.get(decision.grade, Mark.GOOD)
