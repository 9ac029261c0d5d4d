import re
from dataclasses import fields, replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bigtwo.rules import (
    CANTON,
    CLASSIC,
    HONGKONG,
    PRESETS,
    TAIWAN,
    Rules,
    preset_for_languages,
    ranking_of,
)
from bigtwo.rules.cards import parse_cards
from bigtwo.rules.house import NUMBERS, SWITCHES, Flushes, Penalties, SuitOrder

choices = {name: st.sampled_from(options) for name, options in SWITCHES.items()}
choices["penalties"] |= st.tuples(*[st.integers(0, 13)] * 3)
any_rules = st.builds(Rules, **choices, **{n: st.integers(*span) for n, span in NUMBERS.items()})


def test_every_field_has_its_place_in_a_code():
    assert sorted(field.name for field in fields(Rules)) == sorted([*SWITCHES, *NUMBERS])


@settings(derandomize=True)
@given(any_rules)
def test_rules_survive_their_code(rules):
    assert re.fullmatch(r"\d+-\d+-\d+", rules.to_code())
    assert Rules.from_code(rules.to_code()) == rules


@pytest.mark.parametrize(
    ("code", "rules"),
    [
        ("00010000001-50-10", CLASSIC),
        ("01010000111-50-10", HONGKONG),
        (
            "23201111200-999-0",
            Rules(
                "CSHD",
                "high-wraps",
                "none",
                False,
                True,
                True,
                True,
                True,
                (10, 13, 0),
                False,
                False,
                999,
                0,
            ),
        ),
        ("03110011120-50-10", CANTON),
        ("1220110101111-50-10", TAIWAN),
        ("00010000911000001-50-10", Rules(penalties=(11, 0, 0))),
    ],
)
def test_released_codes_keep_their_meaning(code, rules):
    assert (Rules.from_code(code), rules.to_code()) == (rules, code)


@pytest.mark.parametrize(
    "code",
    [
        "0001000000-50-10",
        "000100000010001-50-10",
        "00010000001-50",
        "00010000001-50-10-1",
        "90010000001-50-10",
        "00010000914000001-50-10",
        "00010000001-0-10",
        None,
    ],
)
def test_other_codes_are_refused(code):
    with pytest.raises(ValueError, match="not a code"):
        Rules.from_code(code)


@settings(derandomize=True)
@given(st.text() | st.text("0123456789-"))
def test_any_text_is_read_or_refused(text):
    for parse in (Rules.from_code, parse_cards):
        try:
            assert parse(text) is not None
        except ValueError as refusal:
            assert any(word in str(refusal) for word in ("code", "card", "twice"))


@pytest.mark.parametrize(
    ("name", "given", "meant"),
    [
        ("flushes", "by-suit", Flushes.BY_SUIT),
        ("flushes", "BY_TOP_CARD", Flushes.BY_TOP_CARD),
        ("suit_order", "♣♦♥♠", SuitOrder.TAIWAN),
        ("suit_order", "philippines", SuitOrder.PHILIPPINES),
        ("chips", "no", False),
        ("chips", " Yes", True),
        ("chips", "Pairwise", "pairwise"),
        ("last_card", 1, True),
        ("triples", "False", False),
        ("penalties", [8, 10, 13], Penalties.HONGKONG),
        ("penalties", [11, None, None], (11, 0, 0)),
        ("target", "75", 75),
        ("rounds", 5.0, 5),
    ],
)
def test_a_field_is_read_for_its_obvious_meaning(name, given, meant):
    value = getattr(Rules(**{name: given}), name)
    assert (value, type(value)) == (meant, type(meant))


def test_a_choice_given_as_text_ranks_as_that_choice():
    rules = Rules(flushes="by-suit", straights="no twos")
    assert ranking_of(rules).play(parse_cards("3D 5D 7D 9D JD")) is not None


@pytest.mark.parametrize("field", fields(Rules), ids=lambda field: field.name)
def test_other_values_name_the_field(field):
    for value in ("maybe", "", -1, 1000, 0.5, float("nan"), 10**400, [True], {"a": 1}, None):
        with pytest.raises(ValueError, match=field.name):
            Rules(**{field.name: value})


def test_presets_know_their_names_whatever_the_length():
    assert [replace(rules, rounds=3, target=9).preset for rules in PRESETS.values()] == [*PRESETS]
    assert replace(TAIWAN, dragon=True).preset is None


def test_differences_leave_out_a_length_that_is_not_used():
    assert replace(HONGKONG, target=9).differences(CLASSIC) == ["straights", "penalties", "chips"]
    assert Rules(target=9, rounds=3, dragon=True).differences(CLASSIC) == ["dragon", "target"]


@pytest.mark.parametrize(
    ("tags", "preset"),
    [
        *(
            ([tag], "canton")
            for tag in ("zh-HK", "zh-Hant-MO", "en_hk", "yue", "yue-Hant", "zh-yue")
        ),
        *(([tag], "taiwan") for tag in ("zh-TW", "zh-Hant-TW")),
        *(([tag], "philippines") for tag in ("en-PH", "fil", "tl")),
        *(([tag], "classic") for tag in ("zh", "zh-CN", "en-US", "tw", "en-x-hk", "")),
        ([], "classic"),
        (["en-US", "zh-TW", "zh-HK"], "taiwan"),
    ],
)
def test_a_first_visit_picks_by_language(tags, preset):
    assert preset_for_languages(tags) == preset
