"""Words that many screens share."""

from bigtwo.rules import Rules
from bigtwo.ui.language import Phrase, _, ngettext, signed

LEVEL_NAMES = {
    "easy": Phrase("Easy"),
    "2": Phrase("Level 2"),
    "normal": Phrase("Normal"),
    "hard": Phrase("Hard"),
    "5": Phrase("Level 5"),
    "6": Phrase("Level 6"),
    "7": Phrase("Level 7"),
    "expert": Phrase("Expert"),
}
PRESET_NAMES = {
    "classic": Phrase("Classic"),
    "hongkong": Phrase("Hong Kong"),
    None: Phrase("House"),
}


def figure(rules: Rules, score: int) -> str:
    return signed(score) if rules.chips else str(score)


def score_text(rules: Rules, score: int) -> str:
    if rules.chips:
        return ngettext("{score} chip", "{score} chips", abs(score), score=signed(score))
    return ngettext("{score} pt", "{score} pts", score, score=score)


def rules_title(rules: Rules) -> str:
    return f"{_('Rules')} · {PRESET_NAMES[rules.preset]()}"


def length_text(rules: Rules) -> str:
    if not rules.chips:
        return ngettext("to {n} point", "to {n} points", n=rules.target)
    return _("of {n}", n=rules.rounds) if rules.rounds else _("Endless")
