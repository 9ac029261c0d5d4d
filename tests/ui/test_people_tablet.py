"""The tablet's codes, and pairing with no server."""

from dataclasses import replace

from bigtwo.net.invitations import Invitation
from bigtwo.rules import CLASSIC
from support.friends import Friends, Phone, names_listed, taps


def places_on_offer(tablet):
    return [Invitation.parse(it["data-invite"]).place for it in tablet.find(data_invite=None)]


def side_of(tablet, name):
    [seat] = [it for it in tablet.find(id=None) if it["id"][:5] == "seat-" and name in it.text]
    return seat["class"].split()[1]


def reply_of(guest):
    return guest.find(data_reply=None)[0]["data-reply"]


def pair(friends, name, place):
    guest = friends.sit_down(name, friends.link(place))
    friends.show_to_camera(friends.host, reply_of(guest))
    return guest


def test_the_tablet_shows_each_open_seats_code_and_then_the_groups():
    friends = Friends("#table")
    tablet = friends.host
    assert places_on_offer(tablet) == [0, 1, 2, 3, None]
    friends.sit_down("Mei", friends.link(1))
    assert (places_on_offer(tablet), side_of(tablet, "Mei")) == ([0, 2, 3, None], "left")
    friends.deal()
    assert places_on_offer(tablet) == [0, 2, 3, None]
    late = friends.sit_down("Wing", friends.link(3))
    assert (late.hand, places_on_offer(tablet)) == ([], [0, 2, None])
    friends.finish_round()
    assert places_on_offer(tablet) == [0, 2, None]
    tablet.tap("next")
    friends.wait()
    assert (len(late.hand), side_of(tablet, "Wing")) == (13, "right")


def test_a_table_of_two_has_two_codes_and_benches_the_third():
    friends = Friends("#table")
    tablet, dropped = friends.host, friends.link(3)
    taps(tablet, "set-up", "players 2", "done")
    assert places_on_offer(tablet) == [0, 1, None]
    for name, link in (("Mei", friends.link(1)), ("Wing", dropped), ("Bo", None)):
        friends.sit_down(name, link)
    assert (side_of(tablet, "Mei"), side_of(tablet, "Wing")) == ("top", "bottom")
    assert (places_on_offer(tablet), "On the bench: Bo" in tablet.text) == ([None], True)


def test_people_stay_put_when_play_turns_anticlockwise():
    friends = Friends("#table", house_rules=replace(CLASSIC, clockwise=False))
    tablet = friends.host
    friends.sit_down("Mei", friends.link(1))
    taps(tablet, "set-up", "preset None", "close-sheet")
    assert not tablet.match_view.rules.clockwise
    assert (side_of(tablet, "Mei"), places_on_offer(tablet)) == ("left", [0, 2, 3, None])
    friends.deal()
    assert (side_of(tablet, "Mei"), sorted(places_on_offer(tablet)[:3])) == ("left", [0, 2, 3])


def test_scanning_a_second_seat_moves_in_the_lobby_and_is_refused_in_a_round():
    friends = Friends("#table")
    guest = friends.sit_down("Mei", friends.link(1))
    guest = friends.reopen(guest, friends.link(2))
    assert side_of(friends.host, "Mei") == "top"
    friends.deal()
    held = guest.hand
    guest = friends.reopen(guest, friends.link(3))
    assert "You already have a seat" in guest.text
    assert (guest.hand, len(friends.host.match_view.people)) == (held, 1)


def test_an_enlarged_code_closes_once_its_seat_is_taken():
    friends = Friends("#table")
    friends.host.tap("invite", 2)
    friends.sit_down("Mei")
    assert side_of(friends.host, "Mei") == "top"


def test_the_camera_stays_ready_while_a_seat_is_open():
    friends = Friends("#table", serverless=True)
    tablet = friends.host
    guests = [pair(friends, name, place) for place, name in enumerate("ABC")]
    friends.deal()
    assert [len(guest.hand) for guest in guests] == [13] * 3
    pair(friends, "D", 3)
    friends.wait(3000)
    assert tablet.device.radio.readers == []
    assert friends.network.sockets == []


def test_codes_show_while_the_camera_prompt_waits():
    friends = Friends("")
    tablet = Phone(friends.network)
    tablet.radio.camera = None
    assert places_on_offer(friends.open("#table", tablet, serverless=True)) == [0, 1, 2, 3, None]


def test_without_a_camera_a_reply_is_pasted():
    friends = Friends("")
    tablet = Phone(friends.network)
    tablet.radio.camera = False
    friends.host = friends.open("#table", tablet, serverless=True)
    guest = friends.sit_down("Mei", friends.link(0))
    assert "The camera is not available" in friends.host.text
    friends.host.tap("scan")
    friends.host.tap("reply", text=reply_of(guest)[:-20])
    assert "cut short" in friends.host.text
    friends.host.tap("reply", text=f"Mei wrote: {reply_of(guest).lower()}")
    friends.wait()
    assert side_of(friends.host, "Mei") == "bottom"


def test_two_phones_that_answer_one_seat_are_both_seated():
    friends = Friends("#table", serverless=True)
    link = friends.link(1)
    for guest in [friends.sit_down(name, link) for name in ("Mei", "Wing")]:
        friends.show_to_camera(friends.host, reply_of(guest))
    assert (side_of(friends.host, "Mei"), side_of(friends.host, "Wing")) == ("left", "bottom")


def test_pairings_outlast_the_main_menu_but_the_camera_does_not():
    friends = Friends("#table", serverless=True)
    guest = pair(friends, "Mei", 0)
    friends.host.tap("back")
    assert friends.host.device.radio.readers == []
    friends.wait(15_000)
    assert friends.host.scene.busy
    friends.host.tap("table")
    friends.deal()
    assert len(guest.hand) == 13


def test_a_reloaded_phone_finds_its_remedy_at_its_own_seat():
    friends = Friends("#table", serverless=True)
    guest = pair(friends, "Mei", 1)
    friends.deal()
    held = guest.hand
    guest = friends.reopen(guest)
    friends.wait(12_000)
    assert "scan a new code" in guest.text
    assert side_of(friends.host, "Scan to reconnect") == "left"
    guest = friends.reopen(guest, friends.link())
    friends.show_to_camera(friends.host, reply_of(guest))
    assert guest.hand == held
    assert "Scan to reconnect" not in friends.host.text


def test_a_latecomer_is_seated_after_the_tablet_reloads_and_opens_its_scanner():
    friends = Friends("#table", serverless=True)
    friends.deal()
    tablet = friends.reopen(friends.host)
    guest = friends.sit_down("Mei", friends.link(2))
    taps(tablet, "invite 2", "scan")
    friends.wait(3000)
    friends.show_to_camera(tablet, reply_of(guest))
    assert guest.match_view.next_places[2] == guest.match_view.me


def test_pairing_is_offered_when_no_relay_answers():
    friends = Friends("")
    friends.network.dead_relays.update(friends.network.relays)
    friends.host.tap("friend")
    friends.wait(10_000)
    friends.host.tap("serverless")
    friends.wait()
    guest = friends.sit_down("Mei")
    friends.host.tap("reply", text=reply_of(guest))
    friends.wait(3000)
    assert "Mei" in names_listed(friends.host)
    assert friends.host.device.radio.readers == []


def test_a_pairing_that_finds_no_route_says_so_and_offers_a_new_code():
    friends = Friends(serverless=True)
    friends.network.direct = False
    friends.host.tap("reply", text=reply_of(friends.sit_down()))
    friends.wait(13_000)
    assert "have not reached each other" in friends.host.text
    friends.host.tap("renew")
    assert "have not reached each other" not in friends.host.text


def test_choosing_no_server_during_a_match_leaves_the_relays():
    friends = Friends()
    friends.deal()
    assert any(socket.alive for socket in friends.network.sockets)
    taps(friends.host, "menu", "settings", "serverless", "close-sheet")
    friends.wait()
    assert not any(socket.alive for socket in friends.network.sockets)
    assert Invitation.parse(friends.link()).offer
