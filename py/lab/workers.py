"""Self-play on every core. Workers share the weights' memory, so they learn as the learner does."""

import gc
import multiprocessing
import os
import pickle
import time
from ctypes import c_double
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Self

import numpy as np

from lab.deals import training_round
from lab.export import read_player
from lab.model import FAST, Critic, Player
from lab.partners import ELDER, JUNIOR
from lab.selfplay import Lessons, play

ROOM = 512  # Rounds played side by side. Many more would not fit in the processor's cache.
MOST_WAITING = 8  # Rooms; more than this would be stale before they were learnt from.
ELDER_SHARE = 0.4  # Of the rooms; the rest spar with a junior.


class Workers:
    """They run at the lowest priority and leave their rooms as files, so nothing waits on them."""

    def __init__(self, count: int, player: Player, critic: Critic, rivals: Path) -> None:
        """`rivals` is the folder of the networks to spar with; with none, the player is its own."""
        self._elders = [read_player(path).to(FAST) for path in rivals.glob("elder*.bin")]
        self._juniors = [read_player(path).to(FAST) for path in rivals.glob("junior*.bin")]
        self._player, self._critic = player.share_memory(), critic.share_memory()
        self._folder = TemporaryDirectory()
        self._inbox = Path(self._folder.name)
        context = multiprocessing.get_context("fork")
        self._trace = context.RawValue(c_double, 0.85)
        self._processes = [context.Process(target=self._work, daemon=True) for _ in range(count)]

    def __enter__(self) -> Self:
        for process in self._processes:
            process.start()
        return self

    def __exit__(self, *_: object) -> None:
        for process in self._processes:
            process.terminate()
            process.join()
        self._folder.cleanup()

    def play(self, at_least: int, trace: float) -> list[Lessons]:
        """The rooms that the workers have finished, made up to a number by this process."""
        self._trace.value = trace
        rooms = self._collect()
        while len(rooms) < at_least:
            rooms += [self._play_room(), *self._collect()]
        return rooms

    def _work(self) -> None:
        parent, draft = os.getppid(), self._inbox / f"{os.getpid()}.draft"
        os.nice(40)
        while os.getppid() == parent:
            if len(list(self._inbox.glob("*.room"))) >= MOST_WAITING:
                time.sleep(0.1)
                continue
            draft.write_bytes(pickle.dumps(self._play_room()))
            draft.replace(self._inbox / f"{os.getpid()}-{time.monotonic_ns()}.room")
            gc.collect(0)

    def _collect(self) -> list[Lessons]:
        rooms = []
        for path in list(self._inbox.glob("*.room")):
            rooms.append(pickle.loads(path.read_bytes()))
            path.unlink()
        return rooms

    def _play_room(self) -> Lessons:
        random = Random()
        starts = [training_round(random) for _ in range(ROOM)]
        elder = random.random() < ELDER_SHARE
        networks = (self._elders if elder else self._juniors) or [self._player]
        rival = ELDER if elder else JUNIOR, random.choice(networks)
        trace = self._trace.value
        return play(starts, self._player, self._critic, rival, trace, np.random.default_rng())
