"""The screens that lead to a table are accessible, and fit from a small phone to a desktop."""

from dataclasses import replace

import pytest

from bigtwo.rules import CANTON, CLASSIC
from support.friends import Friends, Phone, taps
from support.layout import LARGE, drawn, misfits_of, show_without_python

LONG_NAME = "Wilhelmina Wong-Wu 黃"


def among_friends(language):
    """Yields a name and a person for each screen, while that person is looking at it."""
    rules = replace(CANTON, bombs=True)
    friends = Friends(name=LONG_NAME, rules=rules, language=language)
    host = friends.host
    yield "empty-lobby", host
    phone = Phone(friends.network)
    phone.user_agent = "MicroMessenger"
    guest = friends.open(friends.link(), phone, last_played_rules=CLASSIC, language=language)
    yield "invitation", guest
    guest.tap("join")
    for name in (LONG_NAME, "", ""):
        friends.sit_down(name, language=language)
    yield "lobby", host
    yield "seated", guest
    for sheet in ("invite", "person 1", "set-up"):
        taps(host, sheet)
        yield sheet, host
        host.tap("close-sheet")
    link = friends.link()
    friends.deal()
    host.tap("players")
    yield "players", host
    friends.close(host)
    late = friends.sit_down(link=link, language=language)
    friends.wait(26_000)
    yield "no-answer", late
    yield "host-gone", guest
    yield "bad-link", friends.open(link[:-9], language=language)
    friends = Friends(serverless=True, language=language)
    yield "serverless-lobby", friends.host
    yield "reply", friends.sit_down(language=language)


def round_a_tablet(language):
    for way, serverless in (("tablet", False), ("serverless-tablet", True)):
        friends = Friends("#table", serverless=serverless, language=language)
        guest = friends.sit_down(LONG_NAME, friends.link(2), language=language)
        if serverless:
            friends.show_to_camera(friends.host, guest.find(data_reply=None)[0]["data-reply"])
        yield f"{way}-lobby", friends.host
        friends.deal()
        yield way, friends.host
        friends.finish_round()
        yield f"{way}-result", friends.host


def scenes(screens):
    return {name: drawn(person) for name, person in screens}


@pytest.mark.parametrize("language", ["en", "zh-HK"])
def test_screens_fit(new_device, language):
    device = new_device(reduced_motion="reduce")
    tablets = scenes(round_a_tablet(language))
    lobbies = {name: scene for name, scene in tablets.items() if "lobby" in name}
    misfits = misfits_of(device, scenes(among_friends(language)) | lobbies, may_scroll=True)
    misfits += misfits_of(device, tablets, sizes=((820, 1180), (1024, 768), *LARGE[1::2]))
    assert not misfits, "\n".join(map(str, misfits))


def test_screens_pass_axe(new_device):
    device, violations = new_device("tablet", reduced_motion="reduce"), []
    show_without_python(device)
    for name, scene in (scenes(among_friends("en")) | scenes(round_a_tablet("en"))).items():
        device.page.evaluate("(scene) => bigtwoPage.show(scene)", scene)
        violations += [(name, *each) for each in device.accessibility_violations()]
    assert violations == []
