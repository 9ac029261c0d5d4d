import json
from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from bigtwo.rules import CLASSIC, HONGKONG
from bigtwo.storage.settings import Settings, is_first_visit
from support.world import MemoryStore

HOUSE = replace(HONGKONG, bombs=True)


def test_settings_of_version_1_open_whole():
    stored = (
        '{"language": "zh-HK", "name": "阿明", "level": "expert", "rules": "01010000111-50-20", '
        '"pace": "fast", "sort": "plan", "auto_pass": true, "grey_out": false, '
        '"four_colours": true, "tracker": true, "sound": false, "voice": true, "version": 1}'
    )
    expected = json.loads(stored) | {"rules": replace(HONGKONG, rounds=20)}
    del expected["version"]
    assert Settings.from_json(stored) == Settings(**expected)


def test_house_rules_outlast_the_choice_of_a_preset():
    settings = Settings.from_json(json.dumps({"rules": HOUSE.to_code(), "version": 1}))
    chosen = settings._replace(rules=CLASSIC, house_name="Chan", players=3, level="6")
    assert Settings.from_json(chosen.to_json()) == chosen
    assert chosen.house_rules == HOUSE


def test_a_first_visit_is_one_with_nothing_stored():
    store = MemoryStore()
    assert is_first_visit(store)
    Settings().store_in(store)
    assert not is_first_visit(store)


@given(
    st.dictionaries(st.sampled_from(Settings._fields), st.integers(5) | st.text("?") | st.none())
)
def test_bad_settings_keep_their_defaults(stored):
    settings = Settings.from_json(json.dumps(stored | {"tracker": True}))
    any_text = dict.fromkeys(("language", "name", "face", "house_name"), "")
    assert settings._replace(**any_text) == Settings(tracker=True)


@given(st.text() | st.just("[" * 100_000))
def test_any_text_reads_as_settings(text):
    assert Settings.from_json(text) == Settings()
