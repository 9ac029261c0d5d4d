"""The table at its most crowded, from the smallest phone to a desktop."""

from dataclasses import replace

import pytest

from bigtwo.game.terms import Mode
from bigtwo.rules import CANTON, CLASSIC, TAIWAN
from bigtwo.ui.table.extras import Extras
from bigtwo.ui.widgets import icon_button
from support.layout import drawn, misfits_of, show, show_without_python, violations_of
from support.screens import Person
from support.tables import dealt, played_until, seated_at, staged

LONG_NAMES = {"en": "Wolfgang Wimmermanns", "zh-HK": "陳大文黃小明李美玲張志強何家輝林淑芬周星"}
FIVES = ("3D 4H 5C 6S 7D", "4D 5H 6H 7S 8C", "6D 7C 8H 9D 10C", "10D JC QH KD AC")
REACT = icon_button("react", print, "menu", "React")
HEAVY = replace(CANTON, doublings=True)


def tables(language):
    """Functions that each seat a player at one table, by its name."""
    names = [LONG_NAMES[language][:-1] + str(number) for number in range(6)]

    def at(played, *taps, extras=None, tracker=True, **staging):
        def seat():
            match = staged(played, **{"names": names[: played.position.players]} | staging)
            person = seated_at(match, extras, language=language, tracker=tracker)
            for tap in taps:
                person.tap(*tap.split())
            return person

        return seat

    def fives(count, players=4):
        return dealt(*FIVES, rules=CANTON, players=players, turns=",".join(FIVES[:count]))

    def ending(rules, players=4):
        return played_until(dealt("3D 3C", rules=rules, players=players, seed=3))

    eighteen = dealt("3D 3C 10D 10C 10H 10S", rules=HEAVY, players=3)
    pairs = dealt("3D 3C 2S", "6D 6C", "9D 9C", "JC JH", turns="3D 3C,6D 6C,9D 9C,JC JH")
    tablet, benched = {"me": None, "mode": Mode.TABLE}, {"names": names, "earlier": 6}
    yield "eighteen", at(eighteen, "card 3D", "card 10H", earlier=4)
    yield "eighteen-hint", at(eighteen, "hint")
    yield "fives", at(fives(4), clock=30, extras=Extras(seconds_left=30), **benched)
    yield "fives-hint", at(fives(4), "hint")
    yield "fives-hint-alone", at(fives(4), "hint", tracker=False)
    for me in (1, 2, 3):
        yield f"fives-{me}", at(fives(4), me=me, tracker=me == 2)
        yield f"pairs-{me}", at(pairs, me=me, tracker=me == 2)
    yield "pairs", at(pairs, tracker=False)
    yield "animals", at(pairs, "hint", names=("", "Rooster", "", ""), tracker=False)
    yield "pairs-picked", at(pairs, "card 2S", earlier=6, extras=Extras(seconds_left=9), clock=30)
    yield "waiting", at(pairs, me=2, extras=Extras(dock_buttons=REACT), tracker=False)
    yield "three", at(fives(3, players=3), me=1)
    yield "two", at(fives(2, players=2))
    yield "last-card", at(played_until(pairs, lambda position: 1 in position.counts))
    yield "bench", at(fives(4), me=4, mode=Mode.FRIEND, **benched)
    yield "result", at(ending(HEAVY), **benched)
    yield "result-of-three", at(ending(TAIWAN, players=3), earlier=2)
    yield "podium", at(ending(CLASSIC), match_over=True, **benched)
    yield "tablet", at(fives(4), **tablet)
    yield "tablet-result", at(ending(HEAVY), **tablet, **benched)
    yield "tablet-podium", at(ending(CANTON), match_over=True, **tablet, **benched)
    for step in (0, 2, 8, 14, 26, 27):
        yield f"tour-{step}", lambda step=step: Person(f"#tour/{step}", language=language)
    for sheet in ("scores", "history", "menu", "all-plays"):
        yield sheet, at(pairs, sheet, **benched)


@pytest.mark.parametrize("language", LONG_NAMES)
def test_no_card_or_control_is_cut_or_covered(phone, language):
    scenes = {name: drawn(seat()) for name, seat in tables(language)}
    assert misfits_of(phone, scenes) == []


def test_the_rarer_tables_pass_axe(phone):
    rarer = ("fives", "two", "last-card", "bench", "result", "tablet", "tablet-podium", "history")
    scenes = {name: drawn(seat()) for name, seat in tables("en") if name in rarer}
    assert violations_of(phone, scenes) == []


def test_thirteen_cards_are_a_finger_wide_however_their_rows_break(phone):
    show_without_python(phone)
    for hand in (
        "3D 4D 5D 6D 7D 8D 8C 8H 8S 9D 10D JD QD",
        "3D 4C 5H 6H 7S 8D 9D 10H JH QH KC AS 2S",
    ):
        show(phone, drawn(seated_at(staged(dealt(hand)))))
        boxes = [card.bounding_box() for card in phone.page.locator("#hand [data-card]").all()]
        assert len(boxes) == 13
        assert min(min(box["width"], box["height"]) for box in boxes) >= 44
        assert all(0 <= box["x"] <= 390 - box["width"] for box in boxes)
        assert max(box["y"] + box["height"] for box in boxes) <= 844


def test_the_layout_check_finds_what_is_cut_or_covered(phone):
    scene = drawn(seated_at(staged(dealt("3D"))))
    assert "is out of view" in " ".join(misfits_of(phone, {"": scene}, [(320, 330)]))
    crowded = scene.replace("seat right", "seat left")
    assert "overlaps" in misfits_of(phone, {"": crowded}, ["phone"])[0]
