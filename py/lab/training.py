"""A training run: play, learn, save, and again until its time is up."""

import gc
import time
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch

from lab.learner import Learner
from lab.model import Player
from lab.selfplay import Lessons
from lab.workers import ROOM, Workers

ROOMS = 4
MINIBATCH = 2048
JUNIOR_AGES = (30_000, 45_000, 90_000)  # In rounds: when to keep a copy to spar with.
REPORT_SECONDS = 60
LONGEST_BATCH_SECONDS = 15  # A pause, or a sleeping laptop, should not use up the run.


class Settings(NamedTuple):
    rate: float
    entropy: float
    trace: float

    @staticmethod
    def at(progress: float) -> "Settings":
        """From 0 to 1: steps shrink, play gets surer, and the critic is trusted more."""
        return Settings(
            rate=1.5e-3 * (1 - progress),
            entropy=0.012 + 0.068 * (1 - progress) ** 1.3,
            trace=0.55 + 0.3 * (1 - progress) ** 6,
        )


class Run:
    def __init__(self, folder: Path) -> None:
        self.learner = Learner()
        self.seconds, self.rounds = 0.0, 0
        self._checkpoint = folder / "checkpoint.pt"
        self._random = np.random.default_rng()
        if self._checkpoint.exists():
            saved = torch.load(self._checkpoint)
            self.learner.restore(saved["learner"])
            self.seconds, self.rounds = saved["seconds"], saved["rounds"]
        folder.mkdir(parents=True, exist_ok=True)

    def batch(self, workers: Workers, settings: Settings) -> torch.Tensor:
        started = time.monotonic()
        rooms = workers.play(ROOMS, settings.trace)
        losses = self.learner.learn(
            Lessons.joined(rooms), MINIBATCH, settings.rate, settings.entropy, self._random
        )
        self.learner.blend_average(max(0.02, 0.3 / (1 + self.rounds / 50_000)))
        before, self.rounds = self.rounds, self.rounds + ROOM * len(rooms)
        for age in JUNIOR_AGES:
            if before < age <= self.rounds:
                self._write(self.learner.player.state_dict(), f"junior-{age}.pt")
        self.seconds += min(time.monotonic() - started, LONGEST_BATCH_SECONDS)
        return losses

    def save(self) -> None:
        state = {"learner": self.learner.state(), "seconds": self.seconds, "rounds": self.rounds}
        self._write(state, self._checkpoint.name)

    def _write(self, state: object, name: str) -> None:
        draft = self._checkpoint.with_name("draft")
        torch.save(state, draft)
        draft.replace(draft.with_name(name))


def train(folder: Path, minutes: float, cores: int) -> Player:
    """Train until the run in `folder` has had this many minutes in all."""
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    gc.disable()  # Play makes no cycles, so one collection for each report is enough.
    run, limit = Run(folder), 60 * minutes
    with Workers(cores - 1, run.learner.player, run.learner.critic, folder) as workers:
        while run.seconds < limit:
            losses, until = [], min(run.seconds + REPORT_SECONDS, limit)
            while run.seconds < until:
                losses.append(run.batch(workers, Settings.at(run.seconds / limit)))
            run.save()
            _, entropy, critic, _, worth, _, drift = torch.stack(losses).mean(0).tolist()
            print(
                f"{run.seconds / 60:5.1f} of {minutes:g} min, {run.rounds:,} rounds: entropy"
                f" {entropy:.3f}, critic {critic:.4f}, move worth {worth:.4f}, drift {drift:.4f}",
                flush=True,
            )
            gc.collect()
    return run.learner.average
