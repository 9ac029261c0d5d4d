"""A training run: it starts from the shipped weights, and plays and learns until its time is up."""

import gc
import shutil
import time
from pathlib import Path

import numpy as np
import torch

from lab.export import CRITIC_FILE, PLAYER_FILE, export, quantised, read_critic, read_player
from lab.learner import LOSSES, Learner, Settings
from lab.model import Critic, Player
from lab.selfplay import Lessons
from lab.workers import ROOM, Workers

ROOMS = 4
MINIBATCH = 2048
JUNIOR_AGES = (30_000, 45_000, 90_000)  # In rounds: when to keep a copy of a new network.
JUNIOR_SETTINGS = Settings(player_rate=1e-3, critic_rate=1e-3, entropy=0.05, trace=0.85)
REPORT_SECONDS = 60
LONGEST_BATCH_SECONDS = 15  # A pause, or a sleeping laptop, should not use up the run.


def settings_at(progress: float) -> Settings:
    """From 0 to 1: steps shrink, play gets surer, and the critic is trusted more."""
    left = 1 - progress
    return Settings(
        # The optimiser starts with no memory, so its first steps are kept small.
        player_rate=6e-4 * left * min(1, 0.02 + progress / 0.03),
        critic_rate=1.2e-3 * left + 1e-4,
        entropy=0.01 + 0.02 * left,
        trace=0.55 + 0.25 * left**6,
    )


class Run:
    def __init__(self, player: Player, critic: Critic) -> None:
        self.learner = Learner(player, critic)
        self.seconds, self.rounds = 0.0, 0
        self._random = np.random.default_rng()

    def workers(self, cores: int, rivals: Path) -> Workers:
        return Workers(cores - 1, self.learner.player, self.learner.critic, rivals)

    def batch(self, workers: Workers, settings: Settings) -> torch.Tensor:
        started = time.monotonic()
        rooms = workers.play(ROOMS, settings.trace)
        losses = self.learner.learn(Lessons.joined(rooms), MINIBATCH, settings, self._random)
        self.learner.blend_average(max(0.02, 0.3 / (1 + self.rounds / 50_000)))
        self.rounds += ROOM * len(rooms)
        self.seconds += min(time.monotonic() - started, LONGEST_BATCH_SECONDS)
        gc.collect(0)
        return losses

    def save(self, checkpoint: Path) -> None:
        state = {"learner": self.learner.state(), "seconds": self.seconds, "rounds": self.rounds}
        draft = checkpoint.with_suffix(".draft")
        torch.save(state, draft)
        draft.replace(checkpoint)

    def restore(self, checkpoint: Path) -> None:
        saved = torch.load(checkpoint)
        self.learner.restore(saved["learner"])
        self.seconds, self.rounds = saved["seconds"], saved["rounds"]


def train(source: Path, folder: Path, minutes: float, cores: int) -> Run:
    """Train the weights under `source` until the run in `folder` has had this many minutes.

    The weights so far are kept in `folder / "latest"`, laid out as they are under `source`.
    """
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    gc.disable()  # Play makes no cycles, so one collection for each batch is enough.
    run = Run(read_player(source / PLAYER_FILE), read_critic(source / CRITIC_FILE))
    checkpoint, limit = folder / "checkpoint.pt", 60 * minutes
    if checkpoint.exists():
        run.restore(checkpoint)
    else:
        folder.mkdir(parents=True, exist_ok=True)
        shutil.copy(source / PLAYER_FILE, folder / "elder.bin")
    if not (folder / f"junior-{JUNIOR_AGES[-1]}.bin").exists():
        _raise_juniors(folder, cores)
    with run.workers(cores, folder) as workers:
        while run.seconds < limit:
            losses, until = [], min(run.seconds + REPORT_SECONDS, limit)
            while run.seconds < until:
                losses.append(run.batch(workers, settings_at(run.seconds / limit)))
            run.save(checkpoint)
            export(run.learner.average, run.learner.exact["critic"], folder / "latest")
            means = zip(LOSSES, torch.stack(losses).mean(0).tolist(), strict=True)
            report = ", ".join(f"{name} {mean:.4f}" for name, mean in means)
            print(f"{run.seconds / 60:5.1f} min, {run.rounds:,} rounds: {report}", flush=True)
    return run


def _raise_juniors(folder: Path, cores: int) -> None:
    """Networks that have only begun to learn. Their mistakes have a pattern, as people's do."""
    print("Training the sparring partners…", flush=True)
    run = Run(Player(), Critic())
    with run.workers(cores, folder) as workers:
        for age in JUNIOR_AGES:
            while run.rounds < age:
                run.batch(workers, JUNIOR_SETTINGS)
            (folder / f"junior-{age}.bin").write_bytes(quantised(run.learner.exact["player"]))
