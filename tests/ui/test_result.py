"""The end of a round, and of a match."""

import re
from dataclasses import replace
from math import prod

import pytest

from bigtwo.rules import CANTON, CLASSIC, HONGKONG, PRESETS, TAIWAN, Rules, settlement
from support.screens import Person
from support.tables import dealt, played_until, seated_at, staged


def number(text):
    return int(text.replace("−", "-"))


def lines_of(person):
    """The elements within each player's line, by the player's name."""
    lines, inside = {}, []
    for element in person.elements:
        if "data-person" in element:
            inside = lines[element["data-person"]] = []
        inside.append(element)
    return lines


def texts(line, look):
    return [each.text for each in line if look in each.get("class", "").split()]


def endings(rules, players=4, seeds=4):
    for seed in range(seeds):
        yield played_until(dealt("3D 3C", rules=rules, players=players, seed=seed))


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("preset", PRESETS)
def test_each_line_shows_the_cards_left_and_the_arithmetic_of_their_cost(preset, players):
    rules = Rules.of(preset)
    for played in endings(rules, players):
        lines = lines_of(seated_at(staged(played, names="ABCD"[:players])))
        for seat, cost in enumerate(settlement(rules, played.ending()).costs):
            line = lines["ABCD"[seat]]
            assert number(texts(line, "change")[0]) == played.changes()[seat]
            assert sum("data-shown" in each for each in line) == cost.cards
            if cost.cards:
                factors, _, total = texts(line, "sum")[0].partition("=")
                assert prod(map(int, re.findall(r"\d+", factors))) == cost.total
                assert int(total or cost.cards) == cost.total
                assert bool(texts(line, "stamp")) >= (cost.total > cost.cards)


def test_each_doubling_is_named():
    named = set()
    for played in endings(TAIWAN, seeds=40):
        lines = lines_of(seated_at(staged(played, names="ABCD")))
        for name, cost in zip("ABCD", settlement(TAIWAN, played.ending()).costs, strict=True):
            [reasons] = texts(lines[name], "reasons")
            assert prod(map(int, re.findall(r"×(\d+)", reasons))) == 2 ** len(cost.doublings)
            named |= set(re.findall("holding|ended the round", reasons))
    assert named == {"holding", "ended the round"}


def test_pairwise_payments_add_up_to_each_change():
    for played in endings(CANTON):
        for line in lines_of(seated_at(staged(played))).values():
            payments = texts(line, "payment") or texts(line, "sum")[0].split("+")
            assert sum(map(number, payments)) == number(texts(line, "change")[0])


def test_the_result_leads_with_the_players_own_gain():
    played = next(endings(HONGKONG))
    for me, change in enumerate(played.changes()):
        person = seated_at(staged(played, me=me))
        [gain] = [each for each in person.elements if each.get("class", "").startswith("gain")]
        assert number(re.match(r"[+−]?\d+", gain.text)[0]) == change
        assert bool(person.find(class_="confetti")) == (me == played.position.winner)


def test_those_who_sat_out_keep_their_line_and_total():
    match = staged(next(endings(HONGKONG)), names="ABCDEF", earlier=6)
    lines = seated_at(match).find(data_person=None)
    assert {each["data-person"]: int(each["data-total"]) for each in lines} == {
        "ABCDEF"[standing.player]: standing.total for standing in match.standings
    }
    assert {each["data-person"] for each in lines if "Sat out" in each.text} == {"E", "F"}


def test_a_second_tap_that_was_meant_for_play_does_not_skip_the_result():
    person = Person("#solo")
    while person.wait("turn", "round-over") == "turn":
        person.move()
    person.tap("next")
    person.app.handle("key", "N")
    assert person.scene.state == "round-over"
    person.idle(700)
    person.tap("next")
    assert person.match_view.number == 2


def test_a_match_ends_on_a_podium_with_a_graph_and_a_score_sheet_that_adds_up():
    person = Person("#solo", rules=replace(CLASSIC, target=30))
    person.finish_round()
    while person.scene.state == "round-over":
        person.tap("next")
        person.finish_round()
    match = person.match_view
    steps = [number(step.text) for step in person.find(class_="step")]
    assert steps == sorted(match.totals)[:3]
    courses = [each["points"].split() for each in person.elements if each.tag == "polyline"]
    assert [len(course) for course in courses] == [match.number + 1] * 4
    person.tap("scores")
    cells = (int(each.text) for each in person.elements if each.tag == "td")
    *rounds, totals = zip(*[cells] * 4, strict=True)
    assert len(rounds) == match.number
    assert tuple(map(sum, zip(*rounds, strict=True))) == totals == match.totals
    person.tap("close-sheet")
    person.tap("start")
    assert (person.match_view.number, person.match_view.totals) == (1, (0, 0, 0, 0))
