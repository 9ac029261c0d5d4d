"""Choosing a match: regions, levels, players and house rules."""

from dataclasses import replace

import pytest

from bigtwo.rules import CANTON, CLASSIC, HONGKONG, PHILIPPINES, PRESETS, TAIWAN
from bigtwo.rules.house import SWITCHES
from bigtwo.ui.sheets.rule_choices import HOUSE_RULES, differences
from support.screens import FakeDevice, Person


def in_house_rules(person=None):
    person = person or Person()
    person.tap("new-match")
    person.tap("preset", "None")
    return person


def lit(person, action):
    [chosen] = person.find(data_action=action, aria_pressed="true")
    return chosen["data-value"]


def test_the_sheet_chooses_strength_rules_and_length_and_they_are_remembered():
    person = Person()
    person.tap("new-match")
    person.tap("level", "hard")
    person.tap("preset", "hongkong")
    person.tap("rounds", 0)
    person.tap("start")
    chosen = replace(HONGKONG, rounds=0), "hard"
    assert (person.match_view.rules, person.match_view.level) == chosen
    assert (person.reloaded().app.settings.rules, person.app.settings.level) == chosen


@pytest.mark.parametrize("way_out", ["cancel", "close-sheet"])
def test_a_changed_mind_changes_nothing(way_out):
    person = Person("#solo", rules=HONGKONG, level="expert")
    before = person.app.settings
    person.tap("menu")
    person.tap("new-match")
    person.tap("level", "easy")
    person.tap("preset", "classic")
    person.tap("players", 2)
    person.tap(way_out)
    assert person.app.settings == before


@pytest.mark.parametrize(
    ("languages", "rules"),
    [(["zh-HK"], CANTON), (["zh-TW"], TAIWAN), (["en-PH"], PHILIPPINES), (["de"], CLASSIC)],
)
def test_only_a_first_visit_picks_a_region_by_language(languages, rules):
    person = Person("", FakeDevice(languages=languages))
    assert person.app.settings.rules == rules
    person.device.languages = ["yue"]
    assert person.reloaded().app.settings.rules == rules


def test_every_house_rule_has_a_switch_that_reaches_the_match_and_its_panel():
    assert HOUSE_RULES.keys() == SWITCHES.keys()
    person, panels = Person(), set()
    for name, options in SWITCHES.items():
        person.app.go("")
        other = next(option for option in options[::-1] if option != getattr(CLASSIC, name))
        in_house_rules(person).tap(name, "" if isinstance(other, bool) else other)
        assert getattr(person.app.settings.rules, name) == other
        person.app.go("#learn")
        person.tap("rules")
        panels.add(person.scene.sheet)
    assert len(panels) == len(SWITCHES)
    person.app.go("")
    person.tap("start")
    assert person.match_view.rules == person.app.settings.rules


def test_house_rules_and_their_name_outlast_a_preset_and_a_cancel():
    person = in_house_rules()
    person.tap("bombs")
    person.tap("dragon")
    person.tap("house-name", text="<b>Lee</b>")
    person.tap("done")
    person.tap("cancel")
    assert person.app.settings.rules == CLASSIC
    person.tap("new-match")
    person.tap("preset", "hongkong")
    person.tap("start")
    person = person.reloaded()
    person.app.go("")
    person.tap("new-match")
    assert "<b>Lee</b>" in person.text
    person.tap("preset", "None")
    person.tap("done")
    assert lit(person, "preset") == "None"
    person.tap("start")
    assert person.match_view.rules == replace(CLASSIC, bombs=True, dragon=True)


def test_starting_again_from_a_preset_asks_first():
    person = in_house_rules()
    person.tap("preset", "taiwan")
    person.tap("dragon")
    person.tap("preset", "canton")
    person.tap("cancel")
    assert person.app.settings.house_rules == replace(TAIWAN, dragon=True)
    person.tap("preset", "canton")
    person.tap("confirm")
    assert person.app.settings.house_rules == CANTON


def test_each_cost_step_is_chosen_freely_or_off():
    person = in_house_rules()
    person.tap("cost-2", 1)
    person.tap("cost-4", -1)
    assert person.app.settings.rules.cost_steps == (11, 0, 13)
    person.tap("cost-4", 1)
    person.tap("cost-4", 1)
    assert person.app.settings.rules.cost_steps == (11, 0, 0)


@pytest.mark.parametrize(
    ("keystrokes", "target", "is_refused"),
    [
        ([" 75 "], 75, False),
        (["７５"], 75, False),
        (["7", "75", "7", ""], 50, False),
        (["1", "10", "100", "1000"], 50, True),
        (["0"], 50, True),
        (["x"], 50, True),
    ],
)
def test_only_a_whole_valid_target_is_taken(keystrokes, target, is_refused):
    person = in_house_rules()
    for text in keystrokes:
        person.tap("own-target", text=text)
    assert person.app.settings.rules.target == target
    assert ("from 1 to 999." in person.text) == is_refused


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_each_difference_from_earlier_rules_gets_a_line(rules):
    longer = replace(rules, dragon=True, rounds=20, target=100)
    assert differences(rules, rules) is None
    assert differences(longer, CLASSIC).html.count("<dt>") == len(longer.differences(CLASSIC))


@pytest.mark.parametrize("address", ["#play", "#tour/99"])
def test_play_and_the_tour_deal_anew_after_a_finished_match(address):
    person = Person("#solo", rules=replace(CLASSIC, target=1))
    while person.scene.state != "match-over":
        person.finish_round()
        if person.scene.state == "round-over":
            person.tap("next")
    person.app.change_settings(rules=TAIWAN)
    person.app.go(address)
    if "tour" in address:
        person.tap("forward")
    assert (person.match_view.rules, len(person.hand), person.device.fragment) == (
        TAIWAN,
        13,
        "#solo",
    )


@pytest.mark.parametrize("rules", [CLASSIC, HONGKONG], ids=["points", "chips"])
def test_home_names_the_stored_match_and_who_leads_it(rules):
    person = Person("#solo", rules=rules, level="easy")
    person.finish_round()
    own, *others = (total if rules.chips else -total for total in person.match_view.totals)
    person.tap("next")
    person.wait("turn")
    person.app.change_settings(rules=TAIWAN, level="hard")
    person.app.go("")
    lead = own - max(others)
    assert (f"You lead by {lead}" if lead > 0 else f"You are {-lead} behind") in person.text
    assert "Round 2" in person.text
    assert f"{'Hong Kong' if rules.chips else 'Classic'} · Easy" in person.text


def test_a_face_and_a_name_are_remembered():
    person = Person()
    person.tap("profile")
    person.tap("face", "goat")
    person.tap("name", text="Mei")
    assert person.reloaded().app.settings[1:3] == ("Mei", "goat")
