from dataclasses import replace
from itertools import cycle

import pytest

from bigtwo.rules import CLASSIC, HONGKONG, PRESETS, Rules
from bigtwo.storage import saves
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
    assert (person.match_view.rules, person.match_view.level) == (CLASSIC, "normal")


def test_a_reload_gives_the_same_screen_and_moment():
    person = in_mid_round()
    person.pick(person.hand[2])
    before = person.scene
    after = person.reloaded().scene
    assert (after.moment, after.screen) == (before.moment, before.screen)


def test_the_menu_continues_a_match_and_asks_before_ending_it():
    person = in_mid_round()
    match = person.match_view.match
    person.app.go("")
    person.tap("new-match")
    assert "ends the match in progress" in person.text
    person.tap("cancel")
    person.tap("start")
    assert person.match_view.match == match
    person.tap("menu")
    person.tap("new-match")
    person.tap("start")
    assert person.match_view.match != match


def test_the_newest_tab_has_the_match_and_the_older_can_take_it_back():
    old = in_mid_round()
    new = Person("#solo", old.device)
    old.app.storage_changed()
    assert "open in another tab" in old.text
    assert old.hand == []
    new.move()
    old.tap("play-here")
    assert old.match_view.position.history == new.match_view.position.history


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


@pytest.mark.parametrize(("preset", "players"), list(zip(PRESETS, cycle([2, 3, 4]))))
def test_a_round_is_played_to_its_result_by_every_preset(preset, players):
    person = Person("#solo", rules=Rules.of(preset), players=players)
    person.finish_round()
    totals = [int(line["data-total"]) for line in person.find(data_person=None)]
    assert (len(totals), sorted(totals)) == (players, sorted(person.match_view.totals))


def test_play_again_takes_the_rules_that_were_chosen_during_the_match():
    person = Person("#solo", rules=replace(CLASSIC, target=1))
    person.app.change_settings(rules=HONGKONG, level="easy", players=3)
    assert "Classic · Normal" in person.text
    person.finish_round()
    person.tap("start")
    assert "Hong Kong · Easy" in person.text
    assert (person.match_view.rules, person.match_view.totals) == (HONGKONG, (0, 0, 0))


def test_the_player_wears_the_chosen_face_and_no_machine_shares_it():
    person = Person("#solo")
    taken = person.match_view.players[(person.match_view.seat + 1) % 4].face
    person.app.change_settings(face=taken)
    faces = [player.face for player in person.match_view.players]
    assert (faces[person.match_view.seat], len(set(faces))) == (taken, 4)
