from dataclasses import replace

import pytest

from bigtwo.rules import CLASSIC, HONGKONG, PRESETS, Kind, ranking_of
from bigtwo.rules.cards import cards_in, format_cards, of_rank, parse_cards
from bigtwo.rules.house import SWITCHES, Flushes
from bigtwo.ui.screens.tour.lesson import cards_under, scripted
from bigtwo.ui.screens.tour.script import FOUR_ALONE, Action, round_after, steps
from bigtwo.ui.sheets import rule_pictures
from support.screens import Person

EACH_SWITCH = [
    replace(CLASSIC, **{name: option})
    for name, options in SWITCHES.items()
    for option in options
    if option != getattr(CLASSIC, name)
]
every_rules = pytest.mark.parametrize(
    "rules", [*PRESETS.values(), *EACH_SWITCH], ids=lambda rules: rules.to_code()
)


def step_of(person):
    return person.app.screens[-1].step


@every_rules
def test_each_example_is_true(rules):
    script, ranking = steps(rules), ranking_of(rules)
    tasks = [n for n, step in enumerate(script) if step.action is Action.TASK]
    before = [round_after(rules, script[:n]) for n in tasks]
    opening, tie, lead, pair, straight, stuck, two, last = (each.view(0) for each in before)
    assert all(each.position.turn == 0 for each in before)

    assert cards_in(opening.position.required) == [ranking.lowest_card]
    nines = [tie.refusal(1 << card) for card in cards_in(of_rank(tie.hand, 6))]
    assert sorted(map(bool, nines)) == [False, True]
    assert not lead.position.pile.size
    assert pair.position.pile.cards == cards_under(rules, "10D 10C")
    assert pair.refusal(cards_under(rules, "2S"))
    assert ranking.play(scripted(before[4])).kind is Kind.STRAIGHT
    assert not straight.position.pile.size
    assert stuck.position.pile.kind is (Kind.STRAIGHT if rules.same_kind else Kind.FULL_HOUSE)
    assert [play.size for play in stuck.legal_plays()] == [0]
    assert max(ranking.power[card] for card in cards_in(two.hand)) == 51
    assert last.hand.bit_count() == 1

    end = round_after(rules, script)
    assert end.position.winner == 0
    assert [of_rank(end.hand(2), rank).bit_count() for rank in (11, 12)] == [1, 2]
    assert ranking.play(parse_cards(FOUR_ALONE)) is None


@every_rules
def test_the_pictures_show_the_kinds_that_the_rules_allow(rules):
    examples = rule_pictures.allowed(rules)
    barred = {Kind.TRIPLE: not rules.triples, Kind.FLUSH: rules.flushes is Flushes.NONE}
    assert list(examples) == [kind for kind in Kind if kind and not barred.get(kind)]


@pytest.mark.parametrize("rules", [CLASSIC, HONGKONG])
@pytest.mark.parametrize("language", ["en", "zh-HK"])
def test_it_plays_by_itself_in_about_four_minutes_and_deals_you_in(rules, language):
    person = Person("#tour", rules=rules, language=language)
    clock = person.device.clock
    clock.run_until(lambda: person.scene and person.device.fragment == "#solo", limit=600_000)
    assert 3 * 60_000 < clock.time < 4.5 * 60_000
    assert len(person.hand) == 13


def test_the_engine_judges_the_learner_and_the_tour_waits_for_one_who_is_trying():
    person = Person("#tour")
    person.device.clock.run_until(lambda: "two 9s" in person.text)
    person.pick("9D")
    assert person.control("play").text == "Needs a higher single"
    person.idle(60_000)
    person.pick("9D KH")
    person.tap("play")
    assert "legal too, but this time try: 9♠" in person.scene.toast
    person.pick("KH 9S")
    person.tap("play")
    assert format_cards(person.match_view.position.pile.cards) == "9S"


def test_stepping_pauses_it_and_goes_both_ways():
    person = Person("#tour")
    for _ in range(4):
        person.tap("forward")
    person.idle(60_000)
    assert (step_of(person).action, len(person.hand)) == (Action.WATCH, 12)
    person.tap("previous")
    assert (step_of(person).action, len(person.hand)) == (Action.TASK, 13)


def test_spoken_captions_name_their_cards_and_are_heard_out():
    person = Person("#tour", voice=True)
    person.device.clock.run_until(lambda: len(person.device.speech) == 4)
    assert "Tap 3 of diamonds" in person.device.speech[-1]
    assert person.device.clock.time == 60_000


def test_leaving_stops_its_clock():
    person = Person("#tour")
    person.tap("chapters")
    person.app.go("")
    assert person.device.clock.idle


def test_it_shows_a_learner_who_put_their_card_back():
    person = Person("#tour")
    person.device.clock.run_until(lambda: "two 9s" in person.text)
    person.pick("9D")
    person.idle(30_000)
    person.pick("9D")
    person.device.clock.run_until(lambda: "two 9s" not in person.text, limit=10_000)
    assert "9S" not in person.hand


def test_passing_for_the_learner_skips_no_caption():
    person, read = Person("#tour", auto_pass=True), []

    def reached_the_end():
        read.append(person.text)
        return person.device.fragment == "#solo"

    person.device.clock.run_until(reached_the_end, limit=600_000)
    assert all(any(step.caption in text for text in read) for step in steps(CLASSIC))


def test_a_reload_goes_on_from_the_same_step():
    person = Person("#tour")
    for _ in range(6):
        person.tap("forward")
    assert step_of(person.reloaded()) == step_of(person) == steps(CLASSIC)[6]
