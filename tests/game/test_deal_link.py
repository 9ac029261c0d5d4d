from contextlib import suppress
from dataclasses import replace
from random import Random
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bigtwo.ai import LEVELS
from bigtwo.game.deal import digest, hands_of
from bigtwo.game.deal_link import BadDealError, Deal, DealProblem, read_deal
from bigtwo.game.notation import replay, turns_text
from bigtwo.rules import CLASSIC, HONGKONG, PRESETS, Round, deal_hands, settle
from bigtwo.rules.cards import format_cards
from support.releases import made_by_1_1

DEAL = Deal(replace(HONGKONG, winner_leads=True), "hard", hands_of("x"), 2, 1, -52)
OLD_CODE = "d1-01010010111-50-10-22103d83d5a01be04ad76ddf36248bc26baa2"
CODE = DEAL.to_code()
LINK = f"https://example.org/big-two/#deal/{CODE}"


def read(text):
    return read_deal(text, CLASSIC, "easy")


def problem(text):
    with pytest.raises(BadDealError) as refusal:
        read(text)
    return refusal.value.problem


def test_a_code_of_version_1_keeps_its_meaning():
    assert read(OLD_CODE) == DEAL


def test_a_code_of_version_2_keeps_its_meaning():
    assert CODE == "d2-01010010111-50-10-3217ffcc3d5a01be04ad76ddf36248bc263856"


@pytest.mark.parametrize("made", made_by_1_1("deal-links"))
def test_a_link_made_by_release_1_1_opens(made):
    deal = read(made["link"])
    assert [format_cards(hand) for hand in deal.hands] == made["hands"]
    assert (deal.level, deal.start().position.turn) == (made["level"], made["opener"])
    assert deal.score == settle(deal.rules, made["left"])[0]


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("preset", PRESETS)
def test_any_round_makes_the_trip_through_a_link_and_through_its_turns(preset, players):
    rules, random = replace(PRESETS[preset], dragon=True), Random(players)
    for level in LEVELS:
        last_winner = random.choice([None, *range(players)])
        hands = deal_hands(rules, random.sample(range(52), 52), players, last_winner)
        played = Round.start(rules, hands, last_winner=last_winner)
        while played.position.winner is None:
            played = played.after(random.choice(played.view(played.position.turn).legal_plays()))
        seat = random.randrange(players)
        deal = Deal.of(played, seat, level, random.choice([None, played.changes()[seat]]))
        assert read(deal.to_code()) == deal
        assert replay(deal.start(), turns_text(played)).ending() == played.ending()


def test_a_dragon_makes_the_trip():
    dragon = Round.start(replace(CLASSIC, dragon=True), deal_hands(CLASSIC, range(52)))
    assert read(Deal.of(dragon, 1, "easy").to_code()).start().ending() == dragon.ending()


BARE = digest("a fair deal")


@pytest.mark.parametrize(
    "text",
    [
        f"the code\n{BARE[:32]}\n{BARE[32:]}\nand",
        f"> a bad\r\n> {BARE[:50]}\r\n> {BARE[50:]} face it",
        f"dead {' '.join(BARE[at : at + 4] for at in range(0, 64, 4))} beef",
        f"round 3: {BARE[:10]}-{BARE[10:].upper()}.",
        f"牌局{BARE}。",
    ],
)
def test_the_code_of_a_fair_deal_is_read_in_pieces_and_among_words(text):
    assert read(text) == Deal(CLASSIC, "easy", hands_of(BARE))


def test_a_code_that_lacks_a_digit_is_refused():
    assert problem(f"the code\n{BARE[:32]}\n{BARE[33:]}\nand") is DealProblem.CUT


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
    for place in range(len("d2-"), len(CODE)):
        wrong = CODE[:place] + ("1" if CODE[place] == "0" else "0") + CODE[place + 1 :]
        assert problem(wrong) in (DealProblem.MISTYPED, DealProblem.CUT)


def test_other_refusals_name_their_cause():
    assert problem("hello") is DealProblem.NO_DEAL
    assert problem(CODE.replace("d2-", "d3-")) is DealProblem.NEWER
    assert problem("x" * 1_000_000) is DealProblem.TOO_LONG


@given(st.text("d0123456789abf-% #", max_size=30), st.integers(0, len(CODE)), st.integers(0, 9))
def test_any_text_is_a_playable_deal_or_is_refused(inserted, place, removed):
    with suppress(BadDealError):
        assert read(CODE[:place] + inserted + CODE[place + removed :]).start().dealt == DEAL.hands


def test_the_daily_deal_is_pinned_for_every_release():
    code = "d1-00010000001-50-10-2040000749b5b9982c97d0f3ebb1407a0abd2"
    assert Deal.daily("2027-01-04") == read(code)
