"""Export and import, as the player meets them."""

from dataclasses import replace

import pytest

from bigtwo.rules import CANTON, CLASSIC, HONGKONG
from bigtwo.storage import backup, saves
from bigtwo.storage.backup import MAX_BYTES
from bigtwo.storage.collections import COLLECTIONS
from bigtwo.storage.deals import DEALS
from bigtwo.ui.storage_advice import StorageAdvice
from support.releases import MADE_BY_1_1, made_by_1_1
from support.screens import FakeDevice, Person

VERSION_1 = (MADE_BY_1_1 / "export.txt").read_bytes()
HOUSE = replace(HONGKONG, bombs=True, rounds=2)


def playing(seed=0, rounds=0, moves=0, rules=HOUSE, **settings):
    """Someone in a solo match, after so many whole rounds and so many moves of the next."""
    person = Person("#solo", FakeDevice(seed), rules=rules, **settings)
    return played_on(person, rounds, moves)


def played_on(person, rounds=0, moves=0):
    person.app.go("#solo")
    for _ in range(rounds):
        person.finish_round()
        if person.scene.state == "round-over":
            person.tap("next")
    for _ in range(moves):
        person.wait("turn")
        person.move()
    return person


def exported(person):
    person.app.go("#record")
    person.tap("export")
    assert person.scene
    return person.device.downloads[-1].encode()


def imported(person, file):
    """What the sheet then says."""
    person.app.go("#record")
    person.device.file = file
    person.tap("import")
    assert person.scene.sheet
    return person.find(id="outcome")[0].text


def solo(person):
    return saves.copy_of(person.device.store, "solo")


def test_importing_merges_and_loses_nothing():
    here, there = playing(1, rounds=2), playing(2, rounds=2)
    own, file = dict(here.device.archive), exported(there)
    assert imported(here, file).startswith("Added 2 rounds.")
    assert here.device.archive == own | there.device.archive
    assert imported(here, file) == "The file has no rounds that are new here."


def test_a_longer_copy_of_a_match_extends_it_and_a_shorter_one_changes_nothing():
    person = playing(rounds=2, rules=CLASSIC)
    shorter = exported(person)
    longer, other = exported(played_on(person, rounds=1)), Person()
    for file in (shorter, longer, shorter):
        imported(other, file)
    assert (other.device.archive, solo(other)) == (person.device.archive, solo(person))


def test_a_match_that_has_ended_stays_over():
    file, other = exported(playing(rounds=1)), Person(device=FakeDevice(1))
    assert "is back too" in imported(other, file)
    played_on(other, rounds=1)
    assert other.scene.state == "match-over"
    record = dict(other.device.archive)
    assert "gone further or ended" in imported(other, file)
    assert not saves.is_unfinished(other.device.store, "solo")
    assert other.device.archive == record


def test_an_untouched_deal_and_a_first_guess_at_the_rules_give_way():
    source = playing(moves=1, pace="fast", sort="suit", house_name="Chan")
    file, new = exported(source), playing(1, rules=CANTON, pace="slow")
    outcome = imported(new, file)
    assert "is back too" in outcome
    assert "Settings that differ here: Pace." in outcome
    assert solo(new) == solo(source)
    settings = new.app.settings
    assert (settings.rules, settings.house_name) == (HOUSE, "Chan")
    assert (settings.pace, settings.sort) == ("slow", "suit")
    new.tap("take-settings")
    assert new.app.settings.pace == "fast"
    assert "Left out" not in new.text


def test_other_house_rules_are_never_replaced_unasked():
    own = replace(CLASSIC, dragon=True)
    here = Person(house_rules=own)
    assert "House rules" in imported(here, exported(playing(house_name="Chan")))
    settings = here.app.settings
    assert (settings.rules, settings.house_rules, settings.house_name) == (CLASSIC, own, "")


@pytest.mark.parametrize("choice", ["keep-match", "take-match"])
def test_between_two_matches_in_progress_the_player_chooses(choice):
    here, there = playing(1, moves=1), playing(2, moves=1)
    file = exported(there)
    assert "Only one can go on" in imported(here, file)
    own = solo(here)
    assert own != solo(there)
    here.tap(choice)
    assert solo(here) == (own if choice == "keep-match" else solo(there))


def test_a_mere_deal_in_the_file_does_not_displace_a_match():
    here = playing(1, moves=1)
    assert "had not yet moved" in imported(here, exported(playing(2)))
    assert not here.find(data_action="take-match")


def test_daily_results_travel_and_no_two_collections_share_a_name():
    source, other = Person("#daily"), Person()
    source.finish_round()
    assert "other item" in imported(other, exported(source))
    assert DEALS.all(other.device.store) == DEALS.all(source.device.store) != []
    assert len({each.name for each in COLLECTIONS}) == len(COLLECTIONS)


def test_an_export_holds_no_keys_of_a_match_with_people():
    person = Person()
    saves.set_aside(person.device.store, "friend", "secret")
    saves.set_aside(person.device.store, "solo", "damaged")
    other, file = Person(), exported(person)
    imported(other, file)
    assert b"secret" not in file
    assert saves.kept_aside(other.device.store) == ["damaged"]


def test_a_large_record_goes_out_in_parts_that_import_in_any_order(monkeypatch):
    monkeypatch.setattr(backup, "PART_BYTES", 1000)
    person, other = playing(rounds=3, rules=CLASSIC), Person()
    exported(person)
    assert f"fills {len(person.device.downloads)} files" in person.text
    for file in reversed(person.device.downloads):
        imported(other, file.encode())
    assert (other.device.archive, solo(other)) == (person.device.archive, solo(person))


def test_an_export_of_release_1_1_opens_whole():
    person, shown = Person(), made_by_1_1("solo")["host"]["shown"]
    assert imported(person, VERSION_1).startswith("Added 3 rounds.")
    assert (person.app.settings.name, person.app.settings.house_rules.bombs) == ("Mei", True)
    person.tap("done")
    person.tap("match", person.find(data_action="match")[1]["data-value"])
    person.tap("review", 2)
    person.tap("all-hands")
    assert "Review: round 2" in person.text
    person.app.go("#solo")
    assert sorted(person.hand) == shown["hand"]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: b"", "not a record"),
        (lambda file: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a record"),
        (lambda file: file[: len(file) // 2], "cut short"),
        (lambda file: file[: file.rindex(b"end")], "cut short"),
        (lambda file: file.replace(b"version 1", b"version 3"), "newer version"),
        (lambda file: file + b" " * MAX_BYTES, "limit of 32 MB"),
        (lambda file: file.replace(b"round [", b"round [" + b"[" * 50_000, 1), "Line 5"),
        (lambda file: file.replace(b'"expert",0', b'"expert",7'), "Line 4"),
        (lambda file: file.replace(b"\nsolo", b" stray words\nsolo"), "Line 2"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(spoil, cause):
    person = Person("#record")
    before = dict(person.device.store.data)
    assert cause in imported(person, spoil(VERSION_1))
    assert (person.device.archive, person.device.store.data) == ({}, before)


def test_a_full_disk_refuses_an_import_whole():
    person = Person("#record")
    person.device.store.full = True
    assert "full or blocked" in imported(person, VERSION_1)
    assert solo(person) is None


@pytest.mark.parametrize(
    ("persistent", "rounds", "said"), [(False, 2, True), (False, 1, False), (True, 2, False)]
)
def test_a_browser_that_may_clear_something_worth_keeping_is_named_once(persistent, rounds, said):
    person = playing(rounds=rounds)
    person.device.persistent = persistent
    first = StorageAdvice(person.app)
    assert person.scene
    second = StorageAdvice(person.app)
    assert person.scene
    assert [bool(first.draw()), bool(second.draw())] == [said, False]
