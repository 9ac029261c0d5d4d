"""The things that the coach teaches."""

from typing import Final, NamedTuple

from bigtwo.ai.coach.facts import Idea
from bigtwo.ai.coach.puzzle import Difficulty
from bigtwo.ui.language import Phrase


class Lesson(NamedTuple):
    picture: str
    name: Phrase
    mistake: Phrase
    advice: Phrase


IDEAS: Final = {
    Idea.SURE_WIN: Lesson(
        "trophy",
        Phrase("Sure wins"),
        Phrase("Missing a sure win"),
        Phrase("Near the end, play what nobody can beat first, and your weakest play last."),
    ),
    Idea.SHORT_HAND: Lesson(
        "siren",
        Phrase("Short hands"),
        Phrase("Feeding a short hand"),
        Phrase("When someone is nearly out, play what they cannot answer."),
    ),
    Idea.LOSSES: Lesson(
        "umbrella",
        Phrase("Cutting losses"),
        Phrase("Getting caught with a costly hand"),
        Phrase("When the round is slipping away, make your hand as cheap as you can."),
    ),
    Idea.COMBINATIONS: Lesson(
        "chain",
        Phrase("Combinations"),
        Phrase("Breaking up combinations"),
        Phrase("Split your hand into its plays, and break one only for a good reason."),
    ),
    Idea.HIGH_CARDS: Lesson(
        "gem",
        Phrase("High cards"),
        Phrase("Spending high cards too soon"),
        Phrase("A high card buys one lead. Save it until the lead will take you far."),
    ),
    Idea.THE_LEAD: Lesson(
        "crown",
        Phrase("The lead"),
        Phrase("Giving up the lead"),
        Phrase("The lead lets you play what you could never answer with. Fight for it."),
    ),
    Idea.WEAK_CARDS: Lesson(
        "broom",
        Phrase("Weak cards"),
        Phrase("Holding on to weak cards"),
        Phrase("Low cards get few chances. Take each one that costs you nothing."),
    ),
}
DIFFICULTIES: Final = {
    Difficulty.EASY: Phrase("Gentle"),
    Difficulty.MEDIUM: Phrase("Tricky"),
    Difficulty.HARD: Phrase("Tough"),
}
