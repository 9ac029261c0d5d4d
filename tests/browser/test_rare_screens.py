"""Screens that take a mishap to reach are found by tapping at random in memory, then laid out."""

import re

from support.layout import drawn, misfits_of
from support.network import RELAYS, Network
from support.screens import Person
from support.wandering import Crowd, Tab

LANDMARKS = r'<main[^>]*>|data-notice="[a-z-]+|class="(?:problem|finale|seat-code)'
SIZES = ("small", "landscape", "tablet")


def after_mishaps():
    for seed in range(6):
        crowd = Crowd(seed)
        for step in range(300):
            if step == seed * 45:
                crowd.people[seed % 3].device.store.full = True
            if step == 30 + seed * 60:
                for relay in RELAYS:
                    crowd.network.kill_relay(relay)
            crowd.step()
            yield from crowd.people


def with_no_relay():
    for address in ("#friend", "#table"):
        network = Network()
        network.dead_relays = set(RELAYS)
        person = Person(address, Tab(network))
        person.idle(15_000)
        assert person.find(data_notice=None)
        yield person


def test_rare_screens_fit(new_device):
    tables, pages = {}, {}
    for people in (with_no_relay(), after_mishaps()):
        for person in people:
            screen = person.scene.screen
            name = " ".join(sorted(set(re.findall(LANDMARKS, screen))))
            scenes = tables if screen.startswith('<main id="table"') else pages
            if name not in scenes and not person.scene.sheet:
                scenes[name] = drawn(person)
    assert len(tables) + len(pages) > 20
    phone = new_device(reduced_motion="reduce")
    assert misfits_of(phone, tables, SIZES) + misfits_of(phone, pages, SIZES, may_scroll=True) == []
