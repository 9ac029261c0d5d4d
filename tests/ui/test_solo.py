import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bigtwo.rules import CLASSIC, HONGKONG
from bigtwo.rules.house import SWITCHES
from bigtwo.storage import saves
from bigtwo.storage.settings import Settings
from support.screens import FakeDevice, Person


def in_mid_round():
    person = Person("#solo")
    for _ in range(2):
        person.wait("turn")
        person.move()
    person.wait("turn")
    return person


def test_a_first_visitor_plays_after_one_tap():
    person = Person()
    assert person.scene.state == "menu"
    person.tap("start")
    assert len(person.hand) == 13
    assert (person.table.rules, person.table.level) == (CLASSIC, "normal")


def test_the_menu_chooses_strength_rules_and_length():
    person = Person()
    person.tap("level", "hard")
    person.tap("preset", "hongkong")
    person.tap("rounds", 0)
    person = person.reloaded()
    person.tap("start")
    assert (person.table.rules, person.table.level) == (replace(HONGKONG, rounds=0), "hard")


def test_a_reload_gives_the_same_screen_and_moment():
    person = in_mid_round()
    person.pick(person.hand[2])
    before = person.scene
    after = person.reloaded().scene
    assert (after.moment, after.screen) == (before.moment, before.screen)


def test_the_menu_continues_a_match_and_asks_before_ending_it():
    person = in_mid_round()
    match = person.table.match
    person.app.go("")
    person.tap("new-match")
    assert "ends the match in progress" in person.text
    person.tap("cancel")
    person.tap("start")
    assert person.table.match == match
    person.tap("menu")
    person.tap("new-match")
    person.tap("start")
    assert person.table.match != match


def test_the_newest_tab_has_the_match_and_the_older_can_take_it_back():
    old = in_mid_round()
    new = Person("#solo", old.device)
    old.app.storage_changed()
    assert "open in another tab" in old.text
    assert old.hand == []
    new.move()
    old.tap("play-here")
    assert old.table.position.history == new.table.position.history


def test_a_damaged_save_is_kept_aside_and_explained():
    person = in_mid_round()
    store = person.device.store
    damaged = store.data["match/solo"] = store.data["match/solo"][:-9]
    person = person.reloaded()
    assert "was damaged" in person.text
    assert saves.kept_aside(store) == [damaged]
    person.tap("dismiss", "damaged")
    assert "was damaged" not in person.text


@pytest.mark.parametrize(("fault", "words"), [("full", "is full"), ("blocked", "blocks storage")])
def test_play_goes_on_without_storage(fault, words):
    device = FakeDevice()
    setattr(device.store, fault, True)
    person = Person("#solo", device)
    person.finish_round()
    assert words in person.text
    assert "could not be added to your record" in person.text
    assert person.scene.busy


def test_an_unknown_address_opens_the_menu_and_says_so():
    person = Person("#sol")
    assert person.scene.state == "menu"
    assert "not one of this game" in person.scene.toast


@pytest.mark.parametrize("fragment", ["#SOLO", "#solo.", "#solo)", "#solo%20"])
def test_litter_after_an_address_is_ignored(fragment):
    assert len(Person(fragment).hand) == 13


def test_every_house_rule_has_a_switch_that_reaches_the_match_and_its_panel():
    person = Person()
    person.tap("rules")
    panels = {person.scene.sheet}
    for name, options in SWITCHES.items():
        person.tap("close-sheet")
        person.tap("preset", "None")
        other = next(option for option in options[::-1] if option != getattr(CLASSIC, name))
        person.tap(name, "" if isinstance(other, bool) else other)
        assert getattr(person.app.settings.rules, name) == other
        person.tap("close-sheet")
        person.tap("rules")
        panels.add(person.scene.sheet)
    assert len(panels) == len(SWITCHES) + 1
    person.tap("close-sheet")
    person.tap("start")
    assert person.table.rules == person.app.settings.rules


@pytest.mark.parametrize(
    ("typed", "target"), [(" 75 ", 75), ("７５", 75), ("0", 50), ("1000", 50), ("x", 50)]
)
def test_any_target_can_be_typed(typed, target):
    person = Person()
    person.tap("preset", "None")
    person.tap("own-target", text=typed)
    assert person.app.settings.rules.target == target
    assert ("from 1 to 999." in person.text) == (target == 50)


def test_settings_of_version_1_open_whole():
    stored = (
        '{"language": "zh-HK", "name": "阿明", "level": "expert", "rules": "01010000111-50-20", '
        '"pace": "fast", "sort": "plan", "auto_pass": true, "grey_out": false, '
        '"four_colours": true, "tracker": true, "sound": false, "voice": true, "version": 1}'
    )
    settings = Settings.from_json(stored)
    assert settings.rules == replace(HONGKONG, rounds=20)
    assert json.loads(settings.to_json()).items() >= json.loads(stored).items()


def test_the_way_to_connect_of_release_1_0_becomes_a_setting():
    device = FakeDevice()
    device.store.data["way"] = "serverless"
    person = Person("", device, sound=False).reloaded()
    assert person.app.settings == Settings(sound=False, serverless=True)
    person.tap("settings")
    person.tap("serverless")
    assert person.reloaded().app.settings == Settings(sound=False)


def test_a_setting_that_cannot_be_stored_stands_until_another_tab_stores_one():
    person = Person("", pace="slow")
    person.device.store.full = True
    person.app.change_settings(sound=False)
    person.app.storage_changed()
    assert person.app.settings == Settings(pace="slow", sound=False)
    person.device.store.data["settings"] = Settings(pace="fast").to_json()
    person.app.storage_changed()
    assert person.app.settings == Settings(pace="fast")


@given(st.dictionaries(st.sampled_from(Settings._fields), st.integers() | st.text() | st.none()))
def test_bad_settings_keep_their_defaults(stored):
    settings = Settings.from_json(json.dumps(stored | {"tracker": True}))
    assert settings._replace(name="") == Settings(tracker=True)


@given(st.text() | st.just("[" * 100_000))
def test_any_text_reads_as_settings(text):
    assert Settings.from_json(text) == Settings()
