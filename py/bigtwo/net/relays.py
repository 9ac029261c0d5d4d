"""Keeps a device's inbox open on several public relays, none of which is relied on.

Every device at a table ranks the relays alike, and uses the first few that work for it. One that
has lost another also searches the rest, in case the first few refuse only the other.
"""

from collections.abc import Mapping, Sequence
from typing import Final

from bigtwo.game.deal import digest
from bigtwo.net.pacing import slowing
from bigtwo.net.ports import Relay, Transport
from bigtwo.net.relay_connection import Inbox, RelayConnection

RELAYS_USED: Final = {"mqtt": 4, "nostr": 5}
NO_RELAY_AFTER: Final = 6000
SEARCH_STEP: Final = 5000  # The time spent on each spare relay.
SEARCH_STEPS: Final = 120  # The search starts over after this many, however few relays there are.
SEARCH_LAPSES_AFTER: Final = 30_000


def listed_relays(listing: Mapping[str, object]) -> list[Relay]:
    """The relays of a network.json. A mistake in one entry leaves the others in use."""
    return [
        Relay(protocol, url.strip())
        for protocol in ("mqtt", "nostr")
        if isinstance(urls := listing.get(protocol), list)
        for url in urls
        if isinstance(url, str) and url.strip().startswith(("wss://", "ws://"))
    ]


def ranked_relays(listed: Sequence[Relay], table: str) -> list[Relay]:
    """The same order for every device at a table, even if their lists differ a little."""
    return sorted(set(listed), key=lambda relay: digest(table, relay.url))


class Relays:
    def __init__(self, transport: Transport, table: str, inbox: Inbox) -> None:
        self._transport, self._table, self._inbox = transport, table, inbox
        self._connections: list[RelayConnection] | None = None  # None until the list has come.
        self._last_up = self._listed_at = self._now
        self._search_began = self._search_ends = 0
        transport.list_relays(self._take_list)

    @property
    def are_down(self) -> bool:
        """None is up, and it is no longer likely that one is just connecting."""
        waited = self._now - self._last_up >= NO_RELAY_AFTER or self._connections == []
        return waited and not self.up

    @property
    def up(self) -> list[RelayConnection]:
        return [each for each in self._connections or () if each.is_up]

    @property
    def _now(self) -> int:
        return self._transport.milliseconds()

    def choose(self, known: RelayConnection | None, is_repeat: bool) -> list[RelayConnection]:
        """The relays for one message, given the one that is `known` to reach its reader."""
        chosen = self.up
        if known and known.is_up:
            # Play on Nostr moves to MQTT as soon as the other device is heard there.
            is_enough = known.relay.protocol == "mqtt"
            brokers = [each for each in chosen if each.relay.protocol == "mqtt"]
            return [known] if is_enough else [known, *brokers]
        return [each for each in chosen if not is_repeat or each.repeats.take(self._now)]

    def doubt(self) -> None:
        for each in self.up:
            each.doubt()

    def search(self) -> None:
        """Try the spare relays, one after another, for as long as this keeps being called."""
        if self._now >= self._search_ends:
            self._search_began = self._now
        self._search_ends = self._now + SEARCH_LAPSES_AFTER

    def reopen(self) -> None:
        self._last_up = self._now
        for each in self._connections or ():
            each.start_afresh()
        self.tick()

    def tick(self) -> None:
        now, any_up = self._now, bool(self.up)
        if any_up:
            self._last_up = now
        if self._connections is None:
            if now - self._listed_at >= slowing(now - self._last_up, 4, 1000, 8000):
                self._listed_at = now
                self._transport.list_relays(self._take_list)
            return
        spare = self._spare(self._connections)
        for each in self._connections:
            if each in spare:
                each.close()
            elif any_up:
                each.tick(longest_wait=60_000)
            else:
                # The fault is likely this device's own network, which may be back at any moment.
                was_just_up = each.is_quick and now - self._last_up < 120_000
                each.tick(longest_wait=1000 if was_just_up else 8000)

    def close(self) -> None:
        for each in self._connections or ():
            each.close()
        self._connections = []

    def _take_list(self, listed: list[Relay]) -> None:
        if self._connections is None:
            ranked = ranked_relays(listed, self._table)
            self._connections = [RelayConnection(self._transport, it, self._inbox) for it in ranked]
            self.tick()

    def _spare(self, connections: list[RelayConnection]) -> list[RelayConnection]:
        """Those that are not needed now."""
        wanted, spare = dict(RELAYS_USED), []
        for each in connections:
            if wanted[each.relay.protocol]:
                wanted[each.relay.protocol] -= not each.needs_replacing
            elif not each.has_carried:
                spare.append(each)
        if self._now < self._search_ends:
            step = (self._now - self._search_began) // SEARCH_STEP % SEARCH_STEPS
            del spare[step : step + 1]
        return spare
