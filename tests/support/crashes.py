"""Kills a device's whole browser in mid-round, as a phone does, and checks what comes back."""

import os
import signal
from contextlib import suppress
from dataclasses import replace

from playwright.sync_api import Error

from bigtwo.rules import HONGKONG
from support import people
from support.devices import TEST_FLAGS, Device, launch_options
from support.playing import hurry, tap

ROLES = ("solo", "host", "guest", "tablet")
SETTINGS = {"rules": replace(HONGKONG, rounds=0).to_code(), "level": "easy", "sound": False}
OPTIONS = {"permissions": people.PERMISSIONS, "reduced_motion": "reduce"}
PACE = 120  # Milliseconds for each turn, a person's or a machine's.
SHOWN = "browser.app.screens[0].session.match_view"
MOVES = """
match = {}
[match.number, [[seat, play.cards] for seat, play in match.position.history]]"""
SAVED = """
from bigtwo.session.saved_match import stored_match
from bigtwo.storage.saves import saved_names
[name] = saved_names(browser.store, "")
""" + MOVES.format("stored_match(browser.store, name)")


class Profile:
    """Stands for a browser, and gives a `Device` a whole one whose storage is in `folder`."""

    def __init__(self, playwright, folder):
        self._chromium, self._folder = playwright.chromium, folder

    def new_context(self, **options):
        return self._chromium.launch_persistent_context(
            self._folder, **launch_options(*TEST_FLAGS), **options
        )


def process_ids(device):
    session = device.context.browser.new_browser_cdp_session()
    return [each["id"] for each in session.send("SystemInfo.getProcessInfo")["processInfo"]]


def moves_shown(device, match=SHOWN):
    return device.python(MOVES.format(match))


class Party:
    """A match under way in which `victim`, who has one of the ROLES, runs in its own browser."""

    def __init__(self, role, profile, browser, site):
        self.role, self._profile, self._site = role, profile, site
        self.victim = people.with_settings(self._launch(), **SETTINGS)
        count = {"solo": 0, "tablet": 2}.get(role, 1)
        self.others = [
            people.with_settings(Device(browser, site, **OPTIONS), **SETTINGS) for _ in range(count)
        ]
        host, *guests = self._host_first()
        people.host(host, {"solo": "solo", "tablet": "table"}.get(role, "friend"), PACE)
        for seat, guest in enumerate(guests):
            people.sit_down(guest, people.invitation(host, seat if role == "tablet" else None))
            people.hurry(guest, PACE)
            people.expect_route(guest, "direct")
        if guests:
            tap(host, "start")
        for device in self.players:
            people.hand_of(device)

    @property
    def players(self):
        return self.others if self.role == "tablet" else [self.victim, *self.others]

    def crash_and_finish_round(self, turns, milliseconds=0):
        """Kill the victim so long after so many turns. Returns how many moves it had not saved."""
        address, processes = self.victim.page.url, process_ids(self.victim)
        people.autoplay(*self.players, delay=PACE)
        while len(moves_shown(self.victim)[1]) < turns and not self._is_round_over():
            self.victim.page.wait_for_timeout(PACE / 2)
        self.victim.page.wait_for_timeout(milliseconds)
        number, own = moves_shown(self.victim)
        for process in processes:
            with suppress(ProcessLookupError):
                os.kill(process, signal.SIGKILL)
        people.stop_autoplay(*self.others)
        assert self.victim.faults == []
        with suppress(Error):
            self.victim.context.close()

        self.victim = self._launch()
        self.victim.open("#record")  # Where it cannot yet have learnt anything from the others.
        saved_number, saved = self.victim.python(SAVED)
        shown = [moves_shown(device)[1] for device in self.others]
        assert saved_number == number
        if self.role == "solo":
            assert saved[: len(own) - 1] == own[:-1]
        elif self.role != "guest":
            assert all(saved[: len(moves)] == moves for moves in shown)

        self.victim.open(address)
        hurry(self.victim)
        people.finish_round(*self.others, self.victim)
        [whole] = {str(moves_shown(device)) for device in (self.victim, *self.others)}
        final = moves_shown(self.victim)
        assert final[0] == number, whole
        assert all(final[1][: len(moves)] == moves for moves in (saved, *shown))
        hurry(self.victim, PACE)
        return max(0, len(own) - len(saved))

    def next_round(self):
        people.next_round(*self._host_first())
        for device in self.players:
            people.hand_of(device)

    def close(self):
        devices = (self.victim, *self.others)
        for device in devices:
            device.context.close()
        assert [fault for device in devices for fault in device.faults] == []

    def _launch(self):
        size = "tablet" if self.role == "tablet" else "phone"
        return Device(self._profile, self._site, size, **OPTIONS)

    def _host_first(self):
        return [*self.others, self.victim] if self.role == "guest" else [self.victim, *self.others]

    def _is_round_over(self):
        return self.victim.page.get_attribute("body", "data-state") == "round-over"
