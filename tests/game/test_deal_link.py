from contextlib import suppress
from dataclasses import replace
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bigtwo.game.deal import hands_of
from bigtwo.game.deal_link import BadDealError, Deal, DealProblem, read_deal
from bigtwo.rules import CLASSIC, HONGKONG

DEAL = Deal(replace(HONGKONG, winner_leads=True), "hard", hands_of("x"), 2, 1, (0, 3, 13, 8))
CODE = "d1-01010010111-50-10-22103d83d5a01be04ad76ddf36248bc26baa2"
LINK = f"https://example.org/big-two/#deal/{CODE}"


def read(text):
    return read_deal(text, CLASSIC, "easy")


def problem(text):
    with pytest.raises(BadDealError) as refusal:
        read(text)
    return refusal.value.problem


def test_a_code_of_version_1_keeps_its_meaning():
    assert (DEAL.to_code(), read(CODE)) == (CODE, DEAL)


@pytest.mark.parametrize(
    "text",
    [
        f"Try round 3 <{LINK}>. Good luck!",
        f"「{LINK}」。",
        f"{LINK}abc",
        LINK.upper(),
        quote(LINK, safe=""),
        CODE.replace("-", "–"),
        CODE[:30] + "\r\n  " + CODE[30:],
        "\u200b".join(CODE),
        CODE.translate({code: code + 0xFEE0 for code in range(33, 127)}),
    ],
)
def test_a_link_reads_the_same_as_people_paste_it(text):
    assert read(text) == DEAL


def test_every_cut_and_every_mistyped_character_is_refused():
    for end in range(len("https://example.org/big-two/#deal"), len(LINK)):
        assert problem(LINK[:end]) is DealProblem.CUT
    for place in range(len("d1-"), len(CODE)):
        wrong = CODE[:place] + ("1" if CODE[place] == "0" else "0") + CODE[place + 1 :]
        assert problem(wrong) in (DealProblem.MISTYPED, DealProblem.CUT)


def test_other_refusals_name_their_cause():
    assert problem("hello") is DealProblem.NO_DEAL
    assert problem(CODE.replace("d1-", "d2-")) is DealProblem.NEWER
    assert problem("x" * 1_000_000) is DealProblem.TOO_LONG


@given(st.text("d0123456789abf-% #", max_size=30), st.integers(0, len(CODE)), st.integers(0, 9))
def test_any_text_is_a_playable_deal_or_is_refused(inserted, place, removed):
    with suppress(BadDealError):
        assert read(CODE[:place] + inserted + CODE[place + removed :]).start().dealt == DEAL.hands


def test_the_daily_deal_is_pinned_for_every_release():
    code = "d1-00010000001-50-10-2040000749b5b9982c97d0f3ebb1407a0abd2"
    assert Deal.daily("2027-01-04").to_code() == code
