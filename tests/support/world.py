"""A world for matches without a browser: a clock that the test winds, and storage in memory."""

import heapq
import itertools
import random
from collections import deque

from bigtwo.storage.store import Store, Trouble


class Clock:
    def __init__(self):
        self.time = 0
        self._due = []
        self._order = itertools.count()

    def after(self, milliseconds, callback):
        timer = [self.time + milliseconds, next(self._order), callback]
        heapq.heappush(self._due, timer)
        return lambda: timer.__setitem__(2, None)

    @property
    def idle(self):
        return all(timer[2] is None for timer in self._due)

    def run(self, milliseconds):
        end = self.time + milliseconds
        while self._due and self._due[0][0] <= end:
            self.step()
        self.time = end

    def step(self):
        self.time, _, callback = heapq.heappop(self._due)
        if callback:
            callback()

    def run_until(self, condition, limit=120_000):
        end = self.time + limit
        while not condition():
            assert self._due and self.time <= end, "the condition never came to hold"
            self.step()


class MemoryDisk:
    """What a device's tabs share. `history` has its contents before each recent write."""

    def __init__(self):
        self.values = {}
        self.history = deque(maxlen=100)
        self.trouble = None
        self.locks = {}
        self.tabs = []


class _Tab:
    """One page's way to the disk: the `Disk` of its store."""

    def __init__(self, store):
        self._store = store
        self._writes = deque()
        self.open = True

    def soon(self, callback):
        if self._store.delay:
            self._store.clock.after(0, lambda: self.open and callback())
        else:
            callback()

    def write(self, changes, done):
        self._writes.append((changes, done))
        if self._store.delay:
            self._store.clock.after(self._store.delay, lambda: self.open and self._end_write())
        else:
            self._end_write()

    def _end_write(self):
        changes, done = self._writes.popleft()
        disk = self._store.disk
        if not disk.trouble:
            disk.history.append(disk.values)
            disk.values = {k: v for k, v in (disk.values | changes).items() if v is not None}
            for other in disk.tabs:
                if other is not self._store:
                    other.changed_elsewhere(changes)
        done(disk.trouble)

    def lock(self, key):
        locks = self._store.disk.locks
        holder, locks[key] = locks.get(key), self._store
        if holder not in (None, self._store):
            holder.lock_lost(key)

    def unlock(self, key):
        if self._store.disk.locks.get(key) is self._store:
            del self._store.disk.locks[key]

    async def is_locked(self, key):
        return key in self._store.disk.locks


def _trouble_switch(trouble):
    def switch(store, on):
        if on or store.disk.trouble is trouble:
            store.disk.trouble = trouble if on else None
            store.retry()

    return property(lambda store: store.disk.trouble is trouble, switch)


class MemoryStore(Store):
    """The real store, on a disk in memory.

    A write takes `delay` milliseconds of the clock; at 0 it ends within the call. It fails while
    `full` or `blocked` is set. `data` is what the page sees, and `disk.values` what would last.
    """

    full = _trouble_switch(Trouble.FULL)
    blocked = _trouble_switch(Trouble.BLOCKED)

    def __init__(self, clock=None, disk=None):
        self.clock, self.disk, self.delay = clock, disk or MemoryDisk(), 0
        self.disk.tabs.append(self)
        super().__init__(_Tab(self), self.disk.values)

    @property
    def data(self):
        return self._values

    @data.setter
    def data(self, values):
        self._values, self.disk.values = dict(values), dict(values)

    def crash(self, lose=0):
        """Kill the page and open it again. Writes under way go, and `lose` completed ones too."""
        disk, self._disk.open = self.disk, False
        for _ in range(min(lose, len(disk.history))):
            disk.values = disk.history.pop()
        disk.locks = {key: tab for key, tab in disk.locks.items() if tab is not self}
        super().__init__(_Tab(self), disk.values)

    def other_tab(self):
        return MemoryStore(self.clock, self.disk)


class World:
    """One device. `unloadable` holds the levels whose weights cannot be fetched."""

    def __init__(self, seed=0, clock=None):
        self.clock = clock or Clock()
        self.store = MemoryStore(self.clock)
        self.unloadable = set()
        self._random = random.Random(seed)

    def after(self, milliseconds, callback):
        return self.clock.after(milliseconds, callback)

    def entropy(self, size):
        return self._random.randbytes(size)

    def now(self):
        return 1_800_000_000 + self.clock.time // 1000

    def prepare(self, level, done):
        done(level not in self.unloadable)


def is_to_move(table):
    view = table.view
    in_turn = view is not None and not table.round_over and view.position.turn == view.seat
    return in_turn and table.proposed is None and not table.players[table.seat].machine


def first_play(table):
    """The weakest legal play, as cards."""
    return table.view.legal_plays()[0].cards
