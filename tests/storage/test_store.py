"""The store and its slots, on a slow disk that fills up and loses writes."""

import asyncio

import pytest

from bigtwo.game.codec import FormatError
from bigtwo.storage import saves
from bigtwo.storage.saves import Slot, UnreadableSaveError
from bigtwo.storage.store import Trouble
from support.world import World


@pytest.fixture
def world():
    slow = World()
    slow.store.delay = 20
    return slow


def in_another_tab(world):
    other = World(clock=world.clock)
    other.store = world.store.other_tab()
    return other


def as_stored(version, text):
    return version, text


def refuse(version, text):
    raise FormatError("no match")


def saved(world, text, over=False):
    Slot(world, "solo").save(text, over)
    world.clock.run(100)
    world.store.crash()
    return world


def test_a_change_is_read_at_once_and_reported_once_it_is_on_disk(world):
    store, on_disk = world.store, []
    for value in "12":
        store.set("a", value)
        store.set("b", value)
        store.when_written(lambda: on_disk.append(store.disk.values))
        assert store.get("a") == value
        world.clock.run(5)
    assert on_disk == []
    world.clock.run(20)
    assert on_disk == [{"a": "1", "b": "1"}, {"a": "2", "b": "2"}]
    store.when_written(lambda: on_disk.append("at once"))
    assert on_disk[-1] == "at once"


@pytest.mark.parametrize("trouble", [Trouble.FULL, Trouble.BLOCKED])
def test_what_cannot_be_written_is_kept_and_written_later(world, trouble):
    store, heard = world.store, []
    store.watch(lambda: heard.append(store.trouble))
    setattr(store, trouble, True)
    store.set("a", "1")
    store.when_written(lambda: heard.append("ended"))
    world.clock.run(100)
    assert (store.get("a"), store.disk.values, heard) == ("1", {}, ["ended", trouble])
    setattr(store, trouble, False)
    world.clock.run(100)
    assert (store.disk.values, heard[2:]) == ({"a": "1"}, [None])


def test_another_tab_hears_of_a_change_and_keeps_its_own_later_one(world):
    store, other = world.store, world.store.other_tab()
    other.delay = 50
    store.set("a", "first tab")
    store.set("b", "first tab")
    other.set("b", "second tab")
    world.clock.run(30)
    assert other.data == {"a": "first tab", "b": "second tab"}
    world.clock.run(30)
    assert store.data == other.data == store.disk.values


def test_asking_leaves_a_tab_alone_and_opening_stops_it(world):
    older, other, sent = Slot(world, "friend"), in_another_tab(world), []
    assert asyncio.run(saves.is_open_elsewhere(other.store, "friend"))
    assert not asyncio.run(saves.is_open_elsewhere(world.store, "friend"))
    assert older.trouble is None
    older.save("move", over=False)
    older.when_saved(lambda: sent.append("move"))
    newer = Slot(other, "friend")
    older.save("another move", over=False)
    world.clock.run(100)
    assert (older.trouble, sent, world.store.disk.values) == (Trouble.OTHER_TAB, [], {})
    newer.release()
    assert not asyncio.run(saves.is_open_elsewhere(world.store, "friend"))


def test_a_discarded_match_leaves_no_key_or_lock(world):
    slot = Slot(world, "seat/a")
    slot.save("text", over=False)
    slot.discard()
    world.clock.run(100)
    assert (world.store.disk.values, world.store.disk.locks) == ({}, {})


def test_an_error_that_is_not_damage_leaves_the_save_in_place(world):
    with pytest.raises(ValueError, match="invalid literal"):
        Slot(saved(world, "text"), "solo").read(lambda version, text: int(text))
    assert Slot(world, "solo").read(as_stored) == (2, "text")


def test_a_save_that_was_set_aside_comes_back_at_a_start_that_can_read_it(world):
    with pytest.raises(UnreadableSaveError):
        Slot(saved(world, "first"), "solo").read(refuse)
    assert Slot(world, "solo").read(as_stored) is None  # Not until the next start.
    assert Slot(saved(world, "second"), "solo").read(as_stored) == (2, "second")

    slot = Slot(saved(world, "second", over=True), "solo")
    assert (slot.read(as_stored), slot.recovered) == ((2, "first"), True)
    assert saves.is_unfinished(world.store, "solo")
    assert saves.kept_aside(world.store) == []
