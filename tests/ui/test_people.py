"""The lobby: one link, the list of people, seating and the set-up."""

from dataclasses import replace

import pytest

from bigtwo.game.terms import Rotation
from bigtwo.net.invitations import Invitation
from bigtwo.rules import CLASSIC, PRESETS
from support.friends import Friends, Phone, names_listed, taps


def test_one_link_seats_five_people_and_benches_the_fifth():
    friends = Friends(name="Ka Ming")
    link = friends.link()
    guests = [friends.sit_down(name, link) for name in ("Mei", "Wing", "Bo", "Yan")]
    for person in friends.people:
        assert names_listed(person) == ["Ka Ming", "Wing", "Mei", "Bo", "Yan"]
        assert "YanOn the bench" in person.text.replace("You · ", "")
    friends.deal()
    assert [len(each.hand) for each in (friends.host, *guests)] == [13, 13, 13, 13, 0]
    friends.finish_round()
    assert {each.match_view.verdict for each in guests[:3]} == {"verified"}


def test_the_invitation_says_who_invites_to_what_and_claims_nothing():
    friends = Friends(name="<b>明</b>", rules=PRESETS["taiwan"])
    guest = friends.open(friends.link() + ").%20See%20you!")
    assert "<b>明</b> invites you to Big Two" in guest.text
    assert "Taiwan" in guest.control("rules").text
    assert len(friends.host.match_view.people) == 1


def test_a_name_and_a_face_are_remembered_and_can_be_changed_at_the_table():
    friends = Friends()
    guest = friends.open(friends.link())
    guest.tap("name", text="Mei")
    taps(guest, "face tiger", "join")
    friends.wait()
    assert friends.host.match_view.people[1][:1] == ("Mei",)
    assert (guest.app.settings.name, friends.host.match_view.people[1].face) == ("Mei", "tiger")
    taps(guest, "profile", "face dragon")
    assert "already the Dragon" in guest.text
    guest.tap("name", text="Mei Ling")
    guest.tap("face", "ox")
    friends.wait()
    assert "Mei Ling" in names_listed(friends.host)
    assert friends.host.match_view.people[1].face == "ox"


def test_every_label_differs_and_a_freed_seat_keeps_no_name():
    friends = Friends(name="Mei")
    first = friends.sit_down("Wing")
    taps(first, "leave-table", "confirm")
    friends.wait()
    for name in ("", "mei", "You"):
        friends.sit_down(name)
    assert sorted(names_listed(friends.host)) == ["Dog", "Mei", "You 2", "mei 2"]


def test_a_guest_sees_what_differs_from_the_rules_last_played():
    friends = Friends(rules=replace(CLASSIC, bombs=True))
    guest = friends.open(friends.link(), last_played_rules=CLASSIC)
    for _ in ("invitation", "lobby"):
        [differences] = guest.find(class_="differences")
        assert differences.text == "Four of a kind and straight flush beat any pileYes"
        guest.app.handle("join")
        friends.wait()
    same = friends.open(friends.link(), last_played_rules=replace(CLASSIC, bombs=True))
    assert not same.find(class_="differences")


def test_a_round_with_people_becomes_the_last_game():
    friends = Friends(rules=PRESETS["taiwan"])
    guest = friends.sit_down()
    friends.deal()
    friends.finish_round()
    assert guest.app.settings.last_played_rules == PRESETS["taiwan"]


def test_the_host_changes_places_by_dragging_or_by_tapping():
    friends = Friends(name="A")
    host = friends.host
    guests = [friends.sit_down(name) for name in "BCDE"]
    host.tap("person", 4, text="1")
    friends.wait()
    assert names_listed(guests[0]) == [*"ACEDB"]
    taps(host, "person 0", "swap 1")
    assert names_listed(host) == [*"BCEDA"]
    friends.deal()
    assert (len(host.hand), len(guests[0].hand)) == (0, 13)


def test_the_set_up_reaches_the_guests_once_its_sheet_closes():
    friends = Friends()
    guest = friends.sit_down()
    taps(
        friends.host, "set-up", "preset canton", "players 2", "rotation loser", "clock 30", "hints"
    )
    friends.wait()
    assert guest.match_view.rules == CLASSIC
    friends.host.tap("done")
    friends.wait()
    assert "10 rounds · Easy machines · 2 seats" in guest.text
    assert "loser sits out30 seconds a turn · No hints" in guest.text
    assert friends.host.app.settings.players == 4  # That is for playing alone.
    friends.deal()
    match = guest.match_view
    assert (match.rules.preset, len(match.players), match.clock) == ("canton", 2, 30)
    assert (match.hints, match.next_terms.rotation) == (False, Rotation.LOSER)


def test_the_next_evening_begins_with_the_hosts_last_set_up():
    friends = Friends()
    taps(friends.host, "set-up", "clock 30", "rotation loser", "hints", "players 2", "done")
    taps(friends.host, "menu", "end-table", "confirm")
    friends.wait(3000)
    terms = friends.reopen(friends.host, "#friend").match_view.next_terms
    assert (terms.clock, terms.rotation, terms.hints, terms.seats) == (30, "loser", False, 4)


def test_other_rules_between_matches_unseat_nobody():
    friends = Friends()
    guest = friends.sit_down("Mei")
    friends.deal()
    friends.finish_match()
    taps(friends.host, "set-up", "preset taiwan", "level hard", "start")
    friends.wait()
    assert (guest.match_view.rules.preset, guest.match_view.level, len(guest.hand)) == (
        "taiwan",
        "hard",
        13,
    )
    guest.tap("new-rules")
    assert "2s and bombs double the cost" in guest.find(class_="differences")[0].text
    guest.tap("close-sheet")
    assert not guest.find(data_notice="new-rules")


def test_an_empty_lobby_follows_the_rules_chosen_since_but_a_peopled_one_does_not():
    friends = Friends()
    host = friends.host
    for preset in ("taiwan", "canton"):
        host.tap("back")
        host.app.change_settings(rules=PRESETS[preset])
        host.tap("friend")
        friends.sit_down()
        assert host.match_view.rules.preset == "taiwan"


@pytest.mark.parametrize(("choice", "is_let_in"), [("confirm", False), ("remove-only", True)])
def test_removing_somebody_can_replace_the_link(choice, is_let_in):
    friends = Friends()
    link = friends.link()
    stays, goes = friends.sit_down("Mei"), friends.sit_down("Troll")
    taps(friends.host, "person 2", "remove", choice)
    friends.wait(5000)
    assert "given your seat away" in goes.text
    again = friends.sit_down("Troll", link)
    assert ("Troll" in names_listed(stays)) == is_let_in
    assert ("replaced this link" in again.text) != is_let_in
    assert "Wing" in names_listed(friends.sit_down("Wing"))


def test_a_thirteenth_person_is_refused_plainly_and_can_try_again():
    friends = Friends()
    guests = [friends.sit_down() for _ in range(12)]
    assert "This table is full" in guests[-1].text
    taps(guests[0], "leave-table", "confirm")
    friends.wait(4000)
    guests[-1].tap("join")
    friends.wait()
    assert len(guests[-1].match_view.people) == 12


def test_sharing_falls_back_on_the_clipboard():
    friends = Friends()
    friends.host.tap("share")
    assert "come back here" in friends.host.text
    assert friends.host.device.clipboard == friends.link()


@pytest.mark.parametrize(
    ("agent", "is_warned"),
    [
        ("Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Mobile/15E148 MicroMessenger/8.0.49", True),
        ("Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Mobile/15E148 Safari Line/14.9.0", True),
        ("Mozilla/5.0 (Linux; Android 14; wv) Chrome/126.0 [FB_IAB/FB4A;FBAV/470.0]", True),
        (
            "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Version/17.5 Mobile/15E148 Safari/604.1",
            False,
        ),
    ],
)
def test_a_chat_apps_own_browser_is_told_to_open_the_real_one(agent, is_warned):
    friends = Friends()
    phone = Phone(friends.network)
    phone.user_agent = agent
    assert ("Open in browser" in friends.open(friends.link(), phone).text) == is_warned


def test_a_bad_link_names_its_cause_and_takes_a_good_one():
    friends = Friends()
    link = friends.link()
    guest = friends.open(link[:-9])
    assert "cut short" in guest.text
    guest.tap("invitation", text=link.replace("#join-2-", "#join-3-"))
    assert "newer version" in guest.text
    guest.tap("scan")
    friends.show_to_camera(guest, f"Here you go:\n{link}\nhurry")
    assert guest.device.radio.readers == []
    assert Invitation.parse(guest.device.fragment) == Invitation.parse(link)
    assert guest.control("join").text == "Sit down"


def test_a_plain_http_page_says_how_to_publish():
    friends = Friends("")
    friends.host.device.radio.secure = False
    friends.host.tap("table")
    assert "Publish the game on an HTTPS site" in friends.host.text
