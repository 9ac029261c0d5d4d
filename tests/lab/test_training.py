from random import Random
from statistics import fmean

import pytest

pytest.importorskip("torch", reason="pip install --group lab")

from bigtwo.rules import HONGKONG
from lab import training, workers
from lab.arena import finished
from lab.deals import training_round
from lab.duel import duplicates
from lab.export import CRITIC_FILE, PLAYER_FILE, quantised, read_critic, read_player
from lab.model import FAST, Player
from lab.native import SOURCE
from lab.selfplay import play_greedily
from lab.tables import Table


def test_pytorch_plays_the_shipped_weights_as_the_game_does():
    starts = [training_round(Random(seed)) for seed in range(60)]
    in_game = [finished(start, ["expert"] * 4) for start in starts]
    tables = [Table(start, [None] * len(start.dealt)) for start in starts]
    in_training = play_greedily(tables, read_player(SOURCE / PLAYER_FILE).to(FAST))
    # Rounding differs, and only the game takes sure wins by rule.
    pairs = zip(in_game, in_training, strict=True)
    assert sum(a.position.counts == b.position.counts for a, b in pairs) > 40


def test_the_shipped_weights_beat_untrained_ones_in_a_duel():
    shipped = read_player(SOURCE / PLAYER_FILE).to(FAST)
    assert fmean(duplicates(shipped, Player().to(FAST), HONGKONG, 3, range(30))) > 5


def test_the_wrong_file_of_weights_is_refused():
    with pytest.raises(ValueError, match="not those of a Player"):
        read_player(SOURCE / CRITIC_FILE)


def test_a_run_starts_from_the_shipped_weights_learns_and_resumes(tmp_path, monkeypatch):
    monkeypatch.setattr("gc.disable", lambda: None)
    monkeypatch.setattr(workers, "ROOM", 16)
    monkeypatch.setattr(training, "JUNIOR_AGES", (1,))

    def trained(minutes):
        run = training.train(SOURCE, tmp_path, minutes, cores=1)
        return run, quantised(run.learner.exact["critic"])

    run, first = trained(1e-6)
    assert (tmp_path / "junior-1.bin").exists()
    shipped, latest = (read_player(top / PLAYER_FILE) for top in (SOURCE, tmp_path / "latest"))
    assert latest.state.weight.allclose(shipped.state.weight, atol=0.02)
    assert first != quantised(read_critic(SOURCE / CRITIC_FILE))
    assert trained(0)[1] == first
    assert trained((run.seconds + 0.01) / 60)[1] != first
