"""Every page and sheet of solo play fits and is accessible, also in Chinese and large text."""

from dataclasses import replace
from functools import cache

import pytest

from bigtwo.rules import HONGKONG
from support.layout import drawn, misfits_of, use_large_text, violations_of
from support.screens import Person

TABLE = '<main id=\\"table\\"'  # As it stands in a drawn scene.


def visits(person):
    """Goes to each screen, and yields its name."""

    def tap(*taps):
        for each in taps:
            action, _, value = each.partition(" ")
            person.tap(action, value or person.find(data_action=action)[0].get("data-value", ""))
        return taps[-1]

    def go(address):
        person.app.go(address)
        person.idle(1000)
        return address

    yield "home"
    yield tap("new-match")
    yield tap("preset None")
    for sheet in ("open-deal", "settings", "profile"):
        yield tap("close-sheet", sheet)
    go("#solo")
    person.wait("turn")
    yield tap("hint")
    yield tap("rules")
    yield tap("close-sheet", "menu")
    yield tap("keys")
    tap("close-sheet")
    person.finish_round()
    yield "result"
    yield tap("fairness")
    yield tap("close-sheet", "share-deal")
    yield tap("close-sheet", "review")
    yield tap("all-hands")
    go("")
    yield "home with a match"
    tap("start")
    while person.scene.state == "round-over":
        person.idle(700)
        tap("next")
        person.finish_round()
    yield "podium"
    yield tap("scores")
    yield from map(go, ("#learn", "#record"))
    yield tap("match")
    yield from map(go, ("#calendar", "#puzzles"))
    yield tap("mixed")
    yield from map(go, ("#daily", "#tour", "#tour/8", "#tour/27"))
    yield tap("chapters")


@cache
def screens(language):
    person = Person(language=language, tracker=True, rules=replace(HONGKONG, rounds=2))
    return {name: drawn(person) for name in visits(person)}


@pytest.mark.parametrize("language", ["en", "zh-HK"])
def test_every_screen_fits(phone, language):
    tables = {name: scene for name, scene in screens(language).items() if TABLE in scene}
    pages = {name: scene for name, scene in screens(language).items() if name not in tables}
    assert min(len(tables), len(pages)) > 10
    assert misfits_of(phone, tables) + misfits_of(phone, pages, may_scroll=True) == []


def test_every_screen_passes_axe(phone):
    assert violations_of(phone, screens("en")) == []


def test_screens_work_with_double_text_and_forced_colours(new_device):
    phone = new_device(reduced_motion="reduce", forced_colors="active")
    use_large_text(phone)
    assert misfits_of(phone, screens("en"), ["phone"], may_scroll=True) == []
    assert phone.page.evaluate("getComputedStyle(document.body).fontSize") == "32px"
    suit_colours = "cards => new Set(cards.map((card) => getComputedStyle(card).color)).size"
    assert phone.page.locator(".card").evaluate_all(suit_colours) == 2
