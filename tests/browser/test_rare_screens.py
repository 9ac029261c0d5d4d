"""Screens that take a mishap or a long evening to reach are found in memory, then drawn."""

import json
import re
from dataclasses import replace

from bigtwo.rules import CLASSIC
from support.layout import misfits_at
from support.network import RELAYS, Network
from support.screens import Person
from support.wandering import Crowd, Tab

LANDMARKS = r'<main[^>]*>|data-notice="[a-z]+|class="(?:problem|finale|stand-in|seat-code)'


def after_mishaps():
    for seed in range(8):
        crowd = Crowd(seed)
        for step in range(500):
            if step == seed * 60:
                crowd.people[seed % 3].device.store.full = True
            if step == seed * 80:
                for relay in RELAYS:
                    crowd.network.kill_relay(relay)
            crowd.step()
            yield from (person.scene for person in crowd.people)


def with_no_relay(address):
    network = Network()
    network.dead_relays = set(RELAYS)
    person = Person(address, Tab(network), rules=replace(CLASSIC, target=1))
    person.idle(7000)
    assert person.find(data_notice="no-relay")
    return person


def test_rare_screens_fit(new_device):
    tablet = with_no_relay("#table")
    scenes = [with_no_relay("#friend").scene, tablet.scene, *after_mishaps()]
    tablet.tap("start")
    while tablet.wait("round-over", "match-over") == "round-over":
        tablet.tap("next")
    scenes.append(tablet.scene)
    distinct = {frozenset(re.findall(LANDMARKS, scene.screen)): scene for scene in scenes}
    assert len(distinct) > 25

    phone, faults = new_device(reduced_motion="reduce"), []
    page = phone.open()
    for landmarks, scene in distinct.items():
        bare = json.dumps(scene._replace(sheet="")._asdict())
        page.evaluate("(scene) => bigtwoPage.show(scene)", bare)
        may_scroll = not scene.screen.startswith('<main id="table"')
        misfits = misfits_at(phone, ("small", "landscape", "tablet"), may_scroll)
        faults += [(landmarks, *misfit) for misfit in misfits]
    assert not faults, "\n".join(map(str, faults))
