"""A tablet as the table, and phones as hands."""

import re
from dataclasses import replace

from playwright.sync_api import expect

from bigtwo.rules import HONGKONG
from support import people
from support.people import expect_route, hand_of
from support.playing import hurry, tap

CARDS_IN_PAGE = """() => [...document.querySelectorAll(".card")].map(
    (card) => card.textContent + card.classList[1])"""


def test_three_phones_scan_their_seats_and_play_a_match(start_relays, person):
    start_relays("mqtt", "nostr")
    rules = replace(HONGKONG, rounds=2).to_code()
    tablet = person("tablet", rules=rules, level="easy")
    tablet.context.grant_permissions(["screen-wake-lock"])
    people.host(tablet, "table", pace=people.NEVER)
    expect(tablet.page.locator("svg.qr")).to_have_count(4)
    links = [people.invitation(tablet, seat) for seat in range(4)]
    assert sorted(people.codes_on_screen(tablet)) == sorted(links)

    phones = [people.sit_down(person(), links[seat], f"Seat {seat}") for seat in (0, 1)]
    for phone in phones:
        expect_route(phone, "direct")
    tap(tablet, "start")
    hand_of(phones[0])
    assert tablet.python("browser._wake_lock._lock.released") is False

    # The codes of the empty seats stay on the felt, for a latecomer.
    assert sorted(people.codes_on_screen(tablet)) == sorted(links[2:])
    phones.append(people.sit_down(person(), links[3]))
    hands = [hand_of(phone) for phone in phones]
    assert len({card for hand in hands for card in hand}) == 39
    assert tablet.page.evaluate(CARDS_IN_PAGE) == []
    for phone, hand in zip(phones, hands, strict=True):
        assert sorted(set(phone.page.evaluate(CARDS_IN_PAGE))) == hand

    tablet.reload()
    hurry(tablet)
    people.autoplay(*phones[:2])
    phones[2].wait_for_state("turn")
    held = {card for phone in phones for card in hand_of(phone)}
    assert not held & set(tablet.page.evaluate(CARDS_IN_PAGE))
    assert not held & set(re.findall(r'"(\d*[\dJQKA][DCHS])"', tablet.page.inner_html("body")))

    people.play_match(*phones, tablet)
    assert all(people.totals(phone) == people.totals(tablet) for phone in phones)
