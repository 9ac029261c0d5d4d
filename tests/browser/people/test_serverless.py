"""Pairing with no server at all."""

import textwrap

from playwright.sync_api import expect

from support import people
from support.devices import launch_chromium
from support.people import expect_route, hand_of
from support.playing import control, tap
from support.relays import free_port


def reply_of(guest):
    return guest.page.locator("[data-reply]").get_attribute("data-reply")


def test_pairing_by_pasted_code_is_offered_when_no_relay_answers(site, person):
    site.network["mqtt"] = [f"ws://127.0.0.1:{free_port()}/"]
    host = people.host(person(level="easy"), "friend")
    tap(host, "serverless")
    expect(control(host, "reply")).to_be_visible()
    friend, sockets = person(), []
    friend.page.on("websocket", lambda socket: sockets.append(socket.url))
    people.sit_down(friend, people.invitation(host))
    reply = reply_of(friend)

    control(host, "reply").fill(reply[:-20])
    expect(host.page.locator(".problem")).to_contain_text("cut short")
    control(host, "reply").fill("\r\n> ".join(textwrap.wrap(f"Mei wrote: {reply.lower()}", 30)))
    expect_route(friend, "direct")
    tap(host, "start")
    held = hand_of(friend)

    # With no relay to find each other by, a reload takes another exchange of codes.
    friend.reload()
    assert hand_of(friend) == held
    tap(host, "invite-again")
    tap(friend, "new-invitation")
    control(friend, "invitation").fill(people.invitation(host))
    control(host, "reply").fill(reply_of(friend))
    expect_route(friend, "direct")
    people.finish_round(host, friend)
    assert sockets == []


def test_a_host_who_chose_no_server_beforehand_contacts_none(site, person):
    site.network["mqtt"] = [f"ws://127.0.0.1:{free_port()}/"]
    host, sockets = person(), []
    host.page.on("websocket", lambda socket: sockets.append(socket.url))
    host.open()
    tap(host, "settings", "serverless", "close-sheet", "friend")
    friend = people.sit_down(person(), people.invitation(host))
    control(host, "reply").fill(reply_of(friend))
    expect_route(friend, "direct")
    assert sockets == []


def test_a_phone_holds_its_reply_to_the_tablets_camera(playwright, person, tmp_path):
    video = tmp_path / "camera.y4m"
    people.film(video)
    camera = ["--use-fake-device-for-media-stream", f"--use-file-for-fake-video-capture={video}"]
    browser = launch_chromium(playwright, *camera)
    tablet = people.host(person("tablet", {"browser": browser}), "table")
    tap(tablet, "set-up")
    control(tablet, "way", "serverless").tap()
    tap(tablet, "close-sheet")
    expect(tablet.page.locator("svg.qr")).to_have_count(4)
    link = people.invitation(tablet, 1)
    assert link in people.codes_on_screen(tablet)

    phone = people.sit_down(person(), link, "Mei")
    people.film(tmp_path / "reply.y4m", phone.page.locator("svg.qr").screenshot())
    (tmp_path / "reply.y4m").replace(video)
    tap(tablet, "scan")
    expect_route(phone, "direct")
    expect(tablet.page.locator("#seat-1 .name")).to_have_text("Mei")
    browser.close()
