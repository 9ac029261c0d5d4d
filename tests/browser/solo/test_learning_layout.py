"""The coach's screens at their most crowded, from the smallest phone to a desktop."""

import pytest

from bigtwo.rules import CANTON
from support.layout import drawn, misfits_of
from support.learning import DatedDevice, play_as, reviewing, round_by, solve, with_history

NAMES = ("", "Wolfgang Wimmermanns", "陳大文黃小明李美玲張志強何家輝林淑芬周星")


def reviews(language):
    usual = reviewing(round_by("easy", 3), language=language)
    yield "review", drawn(usual)
    usual.tap("all-hands")
    yield "all-hands", drawn(usual)
    crowded = reviewing(round_by("easy", 1, CANTON, players=3), names=NAMES, language=language)
    for column in crowded.find(data_action="decision")[:4]:
        crowded.tap("decision", column["data-value"])
        yield f"review-of-three-{column['data-value']}", drawn(crowded)
    crowded.tap("all-hands")
    yield "all-hands-of-three", drawn(crowded)


def progress(language):
    person = with_history("hard", 20, DatedDevice(), language=language, level="2")
    for _day in range(2):
        person.device.pass_days(1)
        person.app.go("#daily")
        play_as(person, "normal")
    yield "daily-result", drawn(person)
    for page in ("calendar", "menu", "learn", "record", "puzzles"):
        person.app.go(f"#{page}")
        yield page, drawn(person)
    person.tap("mixed")
    person.wait("turn")
    yield "puzzle", drawn(person)
    solve(person)
    yield "puzzle-right", drawn(person)
    person.tap("next")
    solve(person, right=False)
    yield "puzzle-wrong", drawn(person)


@pytest.mark.parametrize("language", ["en", "zh-HK"])
def test_nothing_is_cut_or_covered(phone, language):
    scenes = dict((*reviews(language), *progress(language)))
    assert misfits_of(phone, scenes, may_scroll=True) == []
