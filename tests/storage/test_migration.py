"""What a real build of release 1.1 left in localStorage."""

import pytest

from bigtwo.storage import saves
from bigtwo.storage.migration import migrate
from bigtwo.storage.saves import Save
from bigtwo.storage.settings import Settings
from support.releases import made_by_1_1
from support.world import MemoryStore

MATCHES = [made_by_1_1(mode) for mode in ("solo", "friend", "table")]
DEVICES = [each for match in MATCHES for each in (match["host"], *match.get("guests", ()))]
SOLO = DEVICES[0]["localStorage"]


def migrated(old):
    store = MemoryStore()
    migrate(store, old)
    return store


def old_save(time, text):
    return {"match/solo": Save(1, False, time, text).to_line()}


@pytest.mark.parametrize("device", DEVICES)
def test_everything_is_copied_but_the_owners(device):
    old = device["localStorage"]
    store = migrated(old)
    assert Settings.stored_in(store) == Settings.from_json(old["settings"])
    assert store.keys("owner/") == []
    for key in (key for key in old if key.startswith(("match/", "hand/"))):
        assert store.disk.values[key] == old[key]


@pytest.mark.parametrize("device", DEVICES)
def test_a_save_that_was_set_aside_finds_its_place_again(device):
    [(key, line)] = (each for each in device["localStorage"].items() if "match/" in each[0])
    store = migrated({"damaged/0123abcd": line})
    assert store.keys("damaged/") == [saves.aside_key(key.removeprefix("match/"), line)]


def test_the_way_to_connect_of_release_1_0_becomes_a_setting():
    assert Settings.stored_in(migrated({"way": "serverless"})) == Settings(serverless=True)


def test_a_copy_that_never_reached_the_disk_is_made_again():
    store = MemoryStore()
    store.full = True
    migrate(store, SOLO)
    assert saves.is_unfinished(store, "solo")
    store.crash()
    store.full = False
    migrate(store, SOLO)
    assert store.disk.values == migrated(SOLO).disk.values


def test_originals_that_outlive_their_copy_bring_nothing_back():
    store = migrated(SOLO)
    saves.discard(store, "solo")
    Settings(name="Changed").store_in(store)
    before = dict(store.data)
    migrate(store, SOLO)
    migrate(store, old_save(1, "an earlier save, which a crash left in localStorage"))
    assert store.data == before


def test_the_moves_of_an_old_tab_that_is_still_open_are_followed():
    store = migrated(old_save(10, "one move"))
    migrate(store, old_save(10, "two moves"))
    assert Save.from_line(saves.copy_of(store, "solo")).text == "two moves"
    assert saves.kept_aside(store) == []


@pytest.mark.parametrize(("time", "later", "earlier"), [(15, "new", "old"), (25, "old", "new")])
def test_if_both_releases_played_on_neither_match_is_lost(time, later, earlier):
    store = migrated(old_save(10, "start"))
    saves.replace(store, "solo", Save(2, False, 20, "new").to_line())
    migrate(store, old_save(time, "old"))
    lines = [saves.copy_of(store, "solo"), *saves.kept_aside(store)]
    assert [Save.from_line(line).text for line in lines] == [later, earlier]
