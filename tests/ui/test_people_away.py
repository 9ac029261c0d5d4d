"""Leaving, coming back, and being cut off."""

import pytest

from bigtwo.game.terms import Mode
from bigtwo.net.invitations import Invitation
from bigtwo.net.messages import PROTOCOL
from bigtwo.storage.migration import migrate
from bigtwo.ui.screens.people.tiles import EVENING
from support.friends import Friends, Phone, names_listed, taps
from support.releases import made_by_1_1


@pytest.fixture
def friends():
    """In mid-round, with `guest`."""
    friends = Friends(name="Ka Ming")
    friends.guest = friends.sit_down("Mei")
    friends.deal()
    return friends


def table_of(link):
    return Invitation.parse(link).table


def test_a_player_at_the_menu_is_told_of_their_turn_and_one_tap_returns(friends):
    guest = friends.guest
    held = guest.hand
    taps(guest, "menu", "leave")
    friends.play_until(lambda: guest.find(data_action="call-back"))
    assert guest.scene.title.startswith("Your turn")
    assert not friends.host.match_view.people[1].missing
    guest.tap("call-back")
    assert (guest.scene.state, guest.hand) == ("turn", held)


def test_play_goes_on_while_the_host_is_at_the_menu(friends):
    taps(friends.host, "menu", "leave")
    assert "Back to your table" in friends.host.control("friend").text
    friends.play_until(lambda: friends.host.find(data_action="call-back"))
    assert friends.host.device.is_awake


def test_a_host_who_is_alone_is_not_called_back_or_kept_awake():
    friends = Friends()
    friends.deal()
    assert friends.host.device.is_awake
    taps(friends.host, "menu", "leave")
    friends.wait(5000)
    assert (friends.host.scene.toast, friends.host.device.is_awake) == ("", False)
    assert not friends.host.scene.busy


def test_leave_frees_the_seat_and_the_link_brings_the_same_person_back(friends):
    guest, host, link = friends.guest, friends.host, friends.link()
    friends.finish_round()
    taps(guest, "menu", "leave-table", "confirm")
    friends.wait(5000)
    assert len(host.match_view.open_places) == 3
    assert not guest.find(data_action="join")
    assert not guest.app.lasting
    guest = friends.reopen(guest, link)
    assert len(host.match_view.people) == 1
    guest.tap("join")
    friends.wait()
    assert [person.id for person in guest.match_view.people] == [0, 1]
    assert guest.match_view.standings == host.match_view.standings


def test_each_way_out_says_what_becomes_of_a_round_in_play(friends):
    def warnings():
        taps(friends.host, "menu", "end-table")
        friends.guest.tap("menu")
        of_a_break = friends.guest.control("step-away").text
        friends.guest.tap("leave-table")
        found = [
            "does not count" in friends.host.text,
            "still counts" in friends.guest.text,
            "finishes your hand" in of_a_break,
        ]
        for person in friends.people:
            person.app.close_sheets()
        return found

    assert all(warnings())
    friends.finish_round()
    assert not any(warnings())


def test_a_guest_who_changes_their_mind_at_once_is_seated_again(friends):
    guest, link = friends.guest, friends.guest.device.fragment
    taps(guest, "menu", "leave-table", "confirm")
    friends.wait(500)
    guest.app.go(link)
    guest.tap("join")
    friends.wait(15_000)
    assert [person.missing for person in guest.match_view.people] == [False, False]
    friends.finish_round()
    assert guest.match_view.round_over


def test_after_a_match_the_menu_leads_back_while_the_table_lives(friends):
    friends.finish_match()
    guest, host = friends.reopen(friends.guest, ""), friends.reopen(friends.host, "")
    guest.tap("join")
    host.tap("friend")
    friends.wait(3000)
    assert guest.scene.state == host.scene.state == "match-over"
    assert guest.find(data_route=None)[0]["data-route"] != "lost"


@pytest.mark.parametrize("ending", ["closed", "all left", "next day"])
def test_after_the_evening_the_menu_gives_a_fresh_link_and_no_seat(friends, ending):
    guest, host, link = friends.guest, friends.host, friends.link()
    friends.finish_match()
    if ending == "closed":
        taps(host, "menu", "end-table", "confirm")
        friends.wait(3000)
        assert "closed this table" in guest.text
        assert guest.find(data_total=None)
    elif ending == "all left":
        taps(guest, "menu", "leave-table", "confirm")
        friends.wait()
        taps(host, "menu", "leave")
    else:
        friends.close(host)
        friends.close(guest)
        friends.network.clock.run(EVENING * 1000)
    guest, host = friends.reopen(guest, ""), friends.reopen(host, "")
    assert not guest.find(data_action="join")
    assert "One link for everyone" in host.control("friend").text
    host.tap("friend")
    friends.wait()
    assert host.scene.state == "lobby"
    assert table_of(friends.link()) != table_of(link)


def test_a_table_closed_in_mid_round_says_so_and_keeps_the_reckoning(friends):
    friends.finish_round()
    for person in friends.people:
        person.tap("next")
    friends.wait()
    taps(friends.host, "menu", "end-table", "confirm")
    friends.wait(3000)
    assert "closed this table" in friends.guest.text
    friends.guest.tap("tonight")
    assert "Ka Ming" in friends.guest.text


@pytest.mark.parametrize("who", ["guest", "host"])
def test_a_closed_tables_link_says_so_and_leads_to_the_result(friends, who):
    link = friends.link()
    friends.finish_round()
    taps(friends.host, "menu", "end-table", "confirm")
    friends.wait(3000)
    person = friends.reopen(getattr(friends, who), link)
    assert "closed this table" in person.text and not person.find(data_action="join")
    person.tap("evening")
    assert {"Ka Ming", "Mei"} < set(names_listed(person))


def test_a_guest_at_the_menu_learns_on_returning_that_the_table_has_closed(friends):
    guest = friends.guest
    taps(guest, "menu", "leave")
    taps(friends.host, "menu", "end-table", "confirm")
    friends.wait(3000)
    assert not (guest.device.is_awake or guest.scene.busy)
    guest.tap("join")
    assert "closed this table" in guest.text
    guest.tap("leave")
    assert not guest.find(data_action="join")


def test_a_table_that_ended_unheard_soon_offers_to_leave(friends):
    friends.close(friends.guest)
    taps(friends.host, "menu", "end-table", "confirm")
    friends.wait(3000)
    guest = friends.reopen(friends.guest)
    friends.wait(30_000)
    assert "may have closed" in guest.text
    taps(guest, "leave-table", "confirm")
    assert not guest.find(data_action="join")


def test_a_friend_who_waits_at_the_link_is_seated_when_the_host_opens_the_menu():
    friends = Friends()
    link = friends.link()
    friends.close(friends.host)
    guest = friends.sit_down("Mei", link)
    friends.wait(10_000)
    assert "The host does not answer" in guest.text
    friends.wait(20_000)
    assert "ask for a new one" in guest.text
    host = friends.reopen(friends.host, "")
    friends.wait(7000)
    assert host.scene.state == "menu"
    assert "Mei" in names_listed(guest)


def test_an_earlier_evenings_table_contacts_no_relay_from_the_menu():
    friends = Friends()
    friends.close(friends.host)
    friends.network.clock.run(EVENING * 1000)
    friends.reopen(friends.host, "")
    assert not any(socket.alive for socket in friends.network.sockets)


@pytest.mark.parametrize("who", ["host", "guest"])
def test_the_device_that_is_offline_says_so_and_blames_nobody(friends, who):
    person = getattr(friends, who)
    person.device.radio.online = False
    friends.wait(20_000)
    [notice] = person.find(data_notice=None)
    assert "This device is offline" in notice.text
    person.device.radio.online = True
    person.device.radio.wake()
    friends.wait(10_000)
    assert not person.find(data_notice=None)


@pytest.mark.parametrize("address", ["", "#friend"])
def test_a_second_tab_leaves_the_lobby_alone_until_the_player_chooses(address):
    friends = Friends()
    first = friends.host
    second = friends.second_tab(first, address)
    guest = friends.sit_down("Mei")
    assert "Mei" in names_listed(first)
    second.app.go("#friend")
    second.tap("play-here")
    friends.wait(3000)
    assert "Mei" in names_listed(second)
    first.tap("play-here")
    friends.wait(3000)
    friends.deal()
    assert len(guest.hand) == 13
    assert second.find(data_action="play-here")


def test_a_guests_newest_tab_takes_the_seat(friends):
    first = friends.guest
    held = first.hand
    second = friends.second_tab(first, first.device.fragment)
    assert second.hand == held
    first.tap("play-here")
    assert first.hand == held


def test_a_host_who_taps_their_own_link_finds_their_table(friends):
    held = friends.host.hand
    host = friends.reopen(friends.host, friends.link())
    assert (host.hand, host.device.fragment) == (held, "#friend")


def test_a_missing_friend_is_invited_again_in_another_browser(friends):
    held = friends.guest.hand
    friends.close(friends.guest)
    friends.wait(12_000)
    taps(friends.host, "players", "person 1", "remedies 1", "invite-again")
    friends.wait()
    assert "A link for Mei alone" in friends.host.text
    assert friends.sit_down().hand == held
    assert not friends.host.scene.sheet
    assert "given your seat away" in friends.reopen(friends.guest).text


def test_a_host_is_told_to_reload_for_a_guest_with_a_newer_release(friends, monkeypatch):
    encrypt = friends.guest.device.radio.encrypt

    def as_a_later_release(key, text, done):
        encrypt(key, text.replace(str(PROTOCOL), str(PROTOCOL + 1), 1), done)

    monkeypatch.setattr(friends.guest.device.radio, "encrypt", as_a_later_release)
    friends.wait(5000)
    assert "Mei has a newer version of the game. Reload this page." in friends.host.text


def test_a_link_made_by_1_1_seats_its_guest():
    made, friends = made_by_1_1(Mode.TABLE), Friends("")
    tablet = Phone(friends.network)
    migrate(tablet.store, made["host"]["localStorage"])
    host = friends.open("#table", tablet)
    friends.wait(10_000)
    host.app.screens[0].session.go_on()
    guest = friends.sit_down("Late", made["invitations"][3])
    assert guest.match_view.next_places[3] == guest.match_view.me
    assert guest.find(id="table")
