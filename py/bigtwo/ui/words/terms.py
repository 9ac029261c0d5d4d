"""Words that many screens share."""

from bigtwo.rules import Rules
from bigtwo.rules.house import SWITCHES
from bigtwo.storage.settings import Settings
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
    "canton": Phrase("Hong Kong street"),
    "taiwan": Phrase("Taiwan"),
    "philippines": Phrase("Philippines"),
    None: Phrase("House rules"),
}


def figure(rules: Rules, score: int) -> str:
    return signed(score) if rules.chips else str(score)


def score_text(rules: Rules, score: int) -> str:
    if rules.chips:
        return ngettext("{score} chip", "{score} chips", abs(score), score=signed(score))
    return ngettext("{score} pt", "{score} pts", score, score=score)


def house_name(settings: Settings) -> str:
    return settings.house_name.strip() or PRESET_NAMES[None]()


def rules_name(rules: Rules, settings: Settings) -> str:
    """A region, or the name of this family's own rules, but not for another family's."""
    own = settings.house_rules
    is_own = own is not None and all(getattr(own, s) == getattr(rules, s) for s in SWITCHES)
    return house_name(settings) if is_own and not rules.preset else PRESET_NAMES[rules.preset]()


def rules_title(rules: Rules, settings: Settings) -> str:
    return _("Rules · {name}", name=rules_name(rules, settings))


def round_title(rules: Rules, number: int) -> str:
    number = max(number, 1)
    if not rules.chips:
        return _("Round {number} · to {target}", number=number, target=rules.target)
    if number <= rules.rounds:
        return _("Round {number} of {rounds}", number=number, rounds=rules.rounds)
    return _("Round {number}", number=number)


def length_text(rules: Rules) -> str:
    if not rules.chips:
        return ngettext("To {n} point", "To {n} points", n=rules.target)
    return ngettext("{n} round", "{n} rounds", rules.rounds) if rules.rounds else _("Endless")
