"""The daily deal: its first result, its streak and its line to share."""

import re

import pytest

from bigtwo.game.deal_link import Deal
from support.learning import DatedDevice, follow_hints, moved_to, play_as, rating
from support.screens import Person, link_to


def play_daily(person, level="easy"):
    person.app.go("#daily")
    play_as(person, level)
    return person.match_view.totals[0]


def streak(person):
    person.app.go("#calendar")
    return int(person.find(data_streak=None)[0]["data-streak"])


def figures(person):
    names, values = ([e.text for e in person.elements if e.tag == tag] for tag in ("dt", "dd"))
    return dict(zip(names, values, strict=True))


def after_days(*days, device=None):
    person = Person("", device or DatedDevice())
    for day in days:
        person.device.set_clock(f"{day}T12:00")
        play_daily(person)
    return person


def test_the_first_result_stands_beside_experts_and_only_it_is_rated():
    person = Person("", DatedDevice())
    play_daily(person)
    first = figures(person)
    person.app.go("")
    rated = rating(person)
    person.app.go("#daily")
    person.idle(1000)
    person.tap("next")
    play_as(person, "expert")
    assert figures(person)["You"] == first["Expert"]
    person = person.reloaded()
    person.app.go("")
    assert rating(person) == rated
    person.tap("calendar")
    assert figures(person) == {"Your first try": first["You"], "Expert": first["Expert"]}


def test_each_shared_deal_keeps_its_own_first_result_and_is_not_rated():
    person, links, firsts = Person(), [link_to("3D"), link_to("3D 2S 2H 2C")], []
    for link in links:
        person.app.go(link)
        play_as(person, "easy")
        firsts.append(figures(person)["You"])
    for link, first in zip(links, firsts, strict=True):
        person.app.go(link)
        assert figures(person)["You"] == first
    person.app.go("")
    assert person.find(data_rating=None) == []


def test_a_half_played_deal_outlasts_midnight_and_then_offers_todays():
    person = Person("#daily", DatedDevice(utc="2027-01-04T23:58"))
    person.wait("turn")
    person.move()
    hand = person.hand
    person.device.set_clock("2027-01-05T00:02")
    person = person.reloaded()
    assert (person.hand, "4 January" in person.text) == (hand, True)
    play_as(person, "easy")
    person.tap("today")
    assert ("5 January" in person.text, len(person.hand)) == (True, 13)
    play_as(person, "easy")
    assert streak(person) == 2


def test_a_streak_grows_waits_a_day_and_breaks():
    person = after_days("2027-01-30", "2027-01-31", "2027-02-01")
    found = []
    for _day in range(3):
        found.append(streak(person))
        person.device.pass_days(1)
    assert found == [3, 3, 0]
    play_daily(person)
    assert (streak(person), "Longest: 3 · Played: 4" in person.text) == (1, True)
    person.tap("earlier")
    assert [day["data-value"] for day in person.find(data_action="day")] == [
        "2027-01-30",
        "2027-01-31",
    ]
    person.tap("day", "2027-01-30")
    person.tap("review")
    assert person.app.screens[-1]._finished.dealt == Deal.daily("2027-01-30").hands


@pytest.mark.parametrize(
    ("journey", "days"),
    [
        ([("2027-01-05T06:00", -8), ("2027-01-05T21:00", 11)], 2),  # The 5th is lost in the air.
        ([("2027-01-04T22:00", 11), ("2027-01-05T04:00", -8)], 2),  # The 5th, and then the 4th.
        ([("2027-01-04T12:00", 0), ("2027-01-05T10:00", 8), ("2027-01-06T20:00", -5)], 3),
        ([("2027-01-04T12:00", 0), ("2027-01-06T12:00", 8)], 1),  # A day is really missed.
    ],
)
def test_a_streak_survives_time_zones(journey, days):
    person = Person("", DatedDevice())
    for utc, zone in journey:
        person.device.set_clock(utc, zone)
        play_daily(person)
    assert streak(person) == days


def test_a_streak_is_joined_from_two_devices_whatever_the_order():
    one = after_days("2027-01-04", "2027-01-06")
    other = after_days("2027-01-05", "2027-01-06", device=DatedDevice(1))
    assert (streak(one), streak(other)) == (1, 2)
    for giver, taker in ((one, other), (other, one), (one, other)):
        moved_to(giver, taker)
        assert streak(taker) == 3


def test_the_line_to_share_names_no_card_and_no_score():
    person = after_days("2027-01-03", "2027-01-04")
    person.tap("share-daily")
    assert person.scene.toast
    assert re.fullmatch(
        r"Big Two, daily deal of 4 January · [🟩🟨🟥]+ · Play quality \d+ · 🔥 2 days in a row\n"
        r"https://example.org/big-two/#daily",
        person.device.clipboard,
    )


def test_the_line_to_share_owns_up_to_hints():
    person = Person("#daily", DatedDevice())
    follow_hints(person)
    person.tap("share-daily")
    assert person.scene.toast
    assert re.search("· 💡+\n", person.device.clipboard)
