from dataclasses import replace

from bigtwo.rules import CLASSIC, HONGKONG
from support.screens import FakeDevice, Person


def with_a_match(seed=0, rules=HONGKONG, level="normal", device=None):
    """Someone who has played a match of two rounds."""
    person = Person("", device or FakeDevice(seed), rules=replace(rules, rounds=2), level=level)
    person.tap("start")
    person.finish_round()
    person.tap("next")
    person.finish_round()
    person.totals = person.match_view.totals
    person.app.go("#record")
    return person


def figures(person):
    return [e.text for e in person.elements if e.tag == "dd"]


def test_finished_rounds_are_recorded_once_and_graded():
    person = with_a_match()
    archive = dict(person.device.archive)
    person.app.go("#solo")
    person.idle(1000)
    assert person.device.archive == archive
    person.app.go("#record")
    line = person.control("match").text
    assert "Solo · Normal · Hong Kong · 2 rounds" in line
    assert f"{abs(person.totals[0])} chip" in line
    assert 0 <= int(figures(person)[3]) <= 100
    assert person.find(class_="chart")


def test_a_round_that_has_only_just_ended_shows_up():
    person = Person("#solo")
    while person.wait("turn", "round-over") == "turn":
        person.move()
    person.app.go("#record")
    person.idle(1000)
    assert "1 round" in person.control("match").text


def test_statistics_go_by_level_and_rules():
    person = with_a_match(rules=CLASSIC, level="easy", device=with_a_match().device)
    matches = []
    for choice in ("level all", "level easy", "rules hongkong", "level normal", "rules classic"):
        person.tap(*choice.split())
        matches.append(figures(person)[0])
    assert matches == ["2", "1", "0", "1", "0"]


def test_a_past_round_opens_in_review():
    person = with_a_match()
    person.tap("match", person.control("match")["data-value"])
    person.tap("review", 2)
    assert person.app.screens[-1]._finished.number == 2
    assert person.find(data_graded=None)
