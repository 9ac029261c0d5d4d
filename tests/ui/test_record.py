from dataclasses import replace
from pathlib import Path

import pytest

from bigtwo.rules import CLASSIC, HONGKONG
from bigtwo.storage.backup import MAX_BYTES
from support.screens import FakeDevice, Person

VERSION_1 = Path(__file__).with_name("record-version-1.txt")


def with_a_match(seed=0, rules=HONGKONG, level="normal", device=None):
    """Someone who has played a match of two rounds."""
    person = Person("", device or FakeDevice(seed), rules=replace(rules, rounds=2), level=level)
    person.tap("start")
    person.finish_round()
    person.tap("next")
    person.finish_round()
    person.totals = person.table.totals
    person.app.go("#record")
    return person


def exported(person):
    person.tap("export")
    assert person.scene
    return person.device.downloads[-1].encode()


def imported(person, file):
    person.device.file = file
    person.tap("import")
    return person.find(id="outcome")[0].text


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
    for choice in ("level all", "level easy", "rules hongkong", "level normal", "rules None"):
        person.tap(*choice.split())
        matches.append(figures(person)[0])
    assert matches == ["2", "1", "0", "1", "0"]


def test_a_past_round_opens_in_review():
    person = with_a_match()
    person.tap("match", person.control("match")["data-value"])
    person.tap("review", 2)
    assert "Review: round 2" in person.text
    assert person.find(data_graded=None)


def test_importing_merges_and_loses_nothing():
    here, there = with_a_match(1), with_a_match(2)
    own, file = dict(here.device.archive), exported(there)
    assert imported(here, file).startswith("Added 2 rounds.")
    assert here.device.archive == own | there.device.archive
    assert imported(here, file).startswith("Added 0 rounds.")


def test_a_longer_copy_of_a_match_extends_it_and_a_shorter_one_changes_nothing():
    person = with_a_match(rules=CLASSIC)
    shorter = exported(person)
    person.app.go("#solo")
    person.tap("next")
    person.finish_round()
    person.app.go("#record")
    whole, longer = dict(person.device.archive), exported(person)
    other = Person("#record")
    for file in (shorter, longer, shorter):
        imported(other, file)
    assert other.device.archive == whole


def test_the_match_in_progress_and_settings_move_but_never_replace_what_is_here():
    source = Person("#solo", pace="fast", sort="suit")
    source.wait("turn")
    table = source.table
    source.app.go("#record")
    file = exported(source)

    empty = Person("#record", FakeDevice(1), pace="slow")
    assert "is back too" in imported(empty, file)
    assert (empty.app.settings.pace, empty.app.settings.sort) == ("slow", "suit")
    empty.app.go("#solo")
    assert (empty.table.match, empty.table.position) == (table.match, table.position)

    playing = Person("#solo", FakeDevice(2))
    match = playing.table.match
    playing.app.go("#record")
    assert "is kept" in imported(playing, file)
    playing.app.go("#solo")
    assert playing.table.match == match


@pytest.mark.parametrize(
    "resave",
    [
        lambda file: file,
        lambda file: b"\xef\xbb\xbf" + file,
        lambda file: file.replace(b"\n", b"\r\n"),
        lambda file: file.replace(b"\n", b" \n\n").strip(),
    ],
)
def test_a_file_of_version_1_opens_whole_however_it_was_resaved(resave):
    person = Person("#record")
    assert imported(person, resave(VERSION_1.read_bytes())).startswith("Added 2 rounds.")
    person.tap("match", person.control("match")["data-value"])
    person.tap("review", 2)
    assert person.find(data_graded=None)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: b"", "not a record"),
        (lambda file: b"\x89PNG\r\n" + file, "not a record"),
        (lambda file: file.decode().encode("utf-16"), "UTF-8"),
        (lambda file: file[: len(file) // 2], "cut short"),
        (lambda file: file[: file.rindex(b"end")], "cut short"),
        (lambda file: file.replace(b"version 1", b"version 2"), "newer version"),
        (lambda file: file + b" " * MAX_BYTES, "limit of 32 MB"),
        (lambda file: file.replace(b"round [", b"round [" + b"[" * 50_000, 1), "Line 4"),
        (lambda file: file.replace(b'"normal",0', b'"normal",7'), "Line 3"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(spoil, cause):
    person = Person("#record")
    outcome = imported(person, spoil(VERSION_1.read_bytes()))
    assert cause in outcome
    assert (person.device.archive, person.device.store.data) == ({}, {})


def test_a_full_disk_refuses_an_import_whole():
    person = Person("#record")
    person.device.store.full = True
    assert "full or blocked" in imported(person, VERSION_1.read_bytes())
