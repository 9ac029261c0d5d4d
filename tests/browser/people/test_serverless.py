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
    tap(host, "menu", "invite")
    tap(friend, "new-invitation")
    control(friend, "invitation").fill(people.invitation(host))
    control(host, "reply").fill(reply_of(friend))
    expect_route(friend, "direct")
    tap(host, "close-sheet")
    people.finish_round(host, friend)
    assert sockets == []


def test_a_phone_holds_its_reply_to_the_tablets_camera(playwright, site, person, tmp_path):
    site.network["mqtt"] = [f"ws://127.0.0.1:{free_port()}/"]
    video = tmp_path / "camera.y4m"
    people.film(video)
    camera = ["--use-fake-device-for-media-stream", f"--use-file-for-fake-video-capture={video}"]
    browser = launch_chromium(playwright, "--use-fake-ui-for-media-stream", *camera)
    tablet, sockets = person((1024, 768), {"browser": browser}, serverless=True), []
    tablet.page.on("websocket", lambda socket: sockets.append(socket.url))
    people.host(tablet, "table", pace=people.NEVER)
    tap(tablet, "start")
    tablet.wait_until("() => document.getElementById('camera')?.readyState")
    expect(tablet.page.locator("svg.qr")).to_have_count(5)
    [link] = people.codes_on_screen(tablet, control(tablet, "invite", 1))

    phone = people.sit_down(person(), link, "Mei")
    people.film(video, phone.page.locator("svg.qr").screenshot())
    expect_route(phone, "direct")
    expect(control(tablet, "invite", 1)).to_have_count(0)
    assert sockets == []
    browser.close()
