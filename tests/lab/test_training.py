from pathlib import Path
from random import Random

import pytest

pytest.importorskip("torch", reason="pip install --group lab")

from bigtwo.ai import expert
from bigtwo.rules import HONGKONG
from bigtwo.rules.replay import Round
from lab import training, workers
from lab.arena import finished
from lab.deals import deal
from lab.export import imported, quantised
from lab.selfplay import play_greedily

WEIGHTS = Path(expert.WEIGHTS).read_bytes()


def test_pytorch_plays_the_shipped_weights_as_the_game_does():
    starts = [Round.start(HONGKONG, deal(Random(seed))) for seed in range(60)]
    in_game = [finished(start, ["expert"] * 4).position.counts for start in starts]
    in_training = play_greedily(starts, imported(WEIGHTS).bfloat16())
    # Rounding differs, and only the game takes sure wins by rule.
    assert sum(a == b for a, b in zip(in_game, in_training, strict=True)) > 40


def test_a_run_learns_keeps_a_junior_and_resumes(tmp_path, monkeypatch):
    monkeypatch.setattr("gc.disable", lambda: None)
    monkeypatch.setattr(workers, "ROOM", 16)
    monkeypatch.setattr(training, "JUNIOR_AGES", (1,))
    first = quantised(training.train(tmp_path, minutes=1e-6, cores=1))
    assert len(first) == len(WEIGHTS)
    assert (tmp_path / "junior-1.pt").exists()
    assert quantised(training.train(tmp_path, minutes=0, cores=1)) == first
    longer = (training.Run(tmp_path).seconds + 0.01) / 60
    assert quantised(training.train(tmp_path, longer, cores=1)) != first
