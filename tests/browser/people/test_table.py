"""A tablet as the table, and phones as hands."""

import re

from playwright.sync_api import expect

from support import people
from support.people import expect_route, hand_of
from support.playing import hurry, tap

CARDS_IN_PAGE = """() => [...document.querySelectorAll(".card")].map(
    (card) => card.querySelector("b").textContent + card.classList[1])"""


def links_of(tablet):
    return tablet.page.locator("[data-invite]").evaluate_all(
        "all => all.map((it) => it.dataset.invite)"
    )


def test_phones_scan_their_seats_and_a_latecomer_is_dealt_in(start_relays, person):
    start_relays("mqtt")
    tablet = person((1024, 768), level="easy")
    tablet.context.grant_permissions(["screen-wake-lock"])
    people.host(tablet, "table", pace=people.NEVER)
    expect(tablet.page.locator("svg.qr")).to_have_count(5)
    links = links_of(tablet)
    assert sorted(people.codes_on_screen(tablet)) == sorted(links)

    first = people.sit_down(person(), links[1], "Mei")
    expect(tablet.page.locator("#seat-1 .name")).to_have_text("Mei")
    expect_route(first, "direct")
    tap(tablet, "start")
    held = hand_of(first)
    assert tablet.python("browser._wake_lock._lock.released") is False
    assert sorted(people.codes_on_screen(tablet)) == sorted({*links} - {links[1]})
    assert tablet.page.evaluate(CARDS_IN_PAGE) == []
    assert sorted(set(first.page.evaluate(CARDS_IN_PAGE))) == held
    assert not {*held} & set(re.findall(r'"(\d*[\dJQKA][DCHS])"', tablet.page.inner_html("body")))

    tablet.reload()
    hurry(tablet)
    people.finish_round(first, tablet)
    assert sorted(people.codes_on_screen(tablet)) == sorted({*links} - {links[1]})
    late = people.sit_down(person(), links[3])
    expect_route(late, "direct")
    hurry(tablet, people.NEVER)
    people.next_round(first, late, tablet)
    assert len({*hand_of(first), *hand_of(late)}) == 26
    assert people.totals(first) == people.totals(tablet)
