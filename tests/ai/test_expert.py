from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import correlation, fmean

import pytest

from bigtwo import View, choose
from bigtwo.ai import LEVELS, expert
from bigtwo.ai.network import SIGNAL_BITS, WEIGHT_BITS, Layer
from bigtwo.rules import CLASSIC, HONGKONG, PAYS, TAIWAN
from lab.calibration import forecasts
from support.positions import endgame, views

WEIGHTS = Path(expert.WEIGHTS).read_bytes()

REPLAY = """
from bigtwo import Rules, choose
from bigtwo.ai import LEVELS, expert
from bigtwo.rules import Position, View

list(expert.load_steps(bytes.fromhex(data["weights"])))
answers = []
for code, leader, free_lead, history, seat, hand, scores, number in data["views"]:
    rules = Rules.from_code(code)
    position = Position.opening(rules, leader, free_lead, len(scores))
    for cards in history:
        position = position.after(position.ranking.play(int(cards)))
    view = View(position, seat, int(hand), tuple(scores), number)
    choices = [str(choose(view, level, 3)) for level in LEVELS]
    answers.append([choices, list(expert.expected(view).values())])
answers
"""


@pytest.fixture
def unloaded(monkeypatch):
    monkeypatch.setattr(expert, "_network", None)


def test_pyodide_chooses_and_expects_as_cpython_does(in_pyodide):
    choices = [view for view in views(range(200, 225)) if len(view.legal_plays()) > 1]
    assert len(choices) >= 600
    described = [
        [
            view.rules.to_code(),
            view.position.history[0][0] if view.position.history else view.seat,
            view.position.free_lead,
            [str(play.cards) for _, play in view.position.history],
            *(view.seat, str(view.hand), view.scores, view.round_number),
        ]
        for view in choices
    ]
    assert in_pyodide(REPLAY, {"weights": WEIGHTS.hex(), "views": described}) == [
        [[str(choose(view, level, 3)) for level in LEVELS], list(expert.expected(view).values())]
        for view in choices
    ]


def test_a_packed_layer_does_plain_arithmetic():
    random, layer = Random(0), Layer(5)
    scales = [random.randint(1, 60) for _ in range(65)]
    cells = [random.randbytes(5) for _ in scales]
    rows = list(zip(scales, cells, strict=True))
    *layer.rows, layer.bias = (layer.read_row(s.to_bytes(2, "little") + c) for s, c in rows)

    def plain(signals):
        inputs = list(zip([*signals, 1 << SIGNAL_BITS], rows, strict=True))
        return tuple(sum(x * s * (c[lane] - 128) for x, (s, c) in inputs) for lane in range(5))

    signals = [random.choice((0, random.randrange(2000))) for _ in range(64)]
    sums = plain(signals)
    assert min(sums) < 0 < max(sums)
    assert layer.outputs(layer.of_signals(signals)) == sums
    assert layer.signals(layer.of_signals(signals)) == tuple(max(0, s) >> WEIGHT_BITS for s in sums)
    word = random.getrandbits(62)
    bits = [(word >> bit & 1) << SIGNAL_BITS for bit in range(64)]
    assert layer.outputs(layer.of_bits([word])) == plain(bits)


def test_the_weights_load_in_steps_and_count_only_when_whole(unloaded):
    assert len(WEIGHTS) <= 2_000_000
    states = [expert._network for _ in expert.load_steps(WEIGHTS)]
    assert len(states) > 15
    assert not any(states)
    assert expert._network is not None


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"<!doctype html>",
        WEIGHTS[:-1],
        WEIGHTS[:999] + bytes([WEIGHTS[999] ^ 1]) + WEIGHTS[1000:],
    ],
    ids=["empty", "a page", "cut", "one bit"],
)
def test_damaged_weights_are_refused(unloaded, data):
    with pytest.raises(ValueError, match="weights are damaged"):
        list(expert.load_steps(data))
    assert expert._network is None


def test_missing_weights_are_named(unloaded, monkeypatch, tmp_path):
    monkeypatch.setattr(expert, "WEIGHTS", str(tmp_path / "expert.bin"))
    with pytest.raises(ValueError, match="weights are missing"):
        choose(View.parse("classic", "3D 4D 5C 6D 7H 8D 9S 10D JC QD KH AD 2S"))


def test_every_legal_move_has_an_expected_result():
    for view in views(range(3)):
        assert list(expert.expected(view)) == view.legal_plays()


@pytest.mark.parametrize(("rules", "result"), [(CLASSIC, 4), (HONGKONG, 20)])
def test_going_out_has_its_exact_result(rules, result):
    view = endgame(rules, "KS", "3C 4C 5D 6H 7S 8C 9D 10H JS QC AD 2D", (8, 3, 1), pile="9C")
    going_out, passing = expert.expected(view).values()
    assert passing <= going_out == result


def test_a_sure_win_counts_the_doublings_and_keeps_a_two_for_last():
    view = endgame(TAIWAN, "AS 2S", "3C 4C 5D 6H 7S 8C", (2, 2, 2))
    assert str(choose(view)) == "AS"
    assert {str(play): value for play, value in expert.expected(view).items()} == {
        "AS": 12,
        "2S": 6,
    }
    # Each of three players has the one unseen 2 a third of the time.
    view = endgame(TAIWAN, "KS", "3C 4C 5D 6H 7S 2C", (2, 2, 2))
    assert [opinion[1:] for opinion in expert.opinions(view).values()] == [(pytest.approx(8), 1)]


def test_risking_the_others_losses_costs_what_they_stand_to_lose():
    def opinions(last_card):
        rules = replace(HONGKONG, last_card=last_card)
        view = endgame(rules, "4D 10S KH", "5C 6S 7D 8H 9D JC QC AS", (1, 3, 4), pile="3C")
        return {str(play): opinion for play, opinion in expert.opinions(view).items()}

    risky, kept = opinions(PAYS), opinions(True)
    assert list(kept) == ["KH"]
    assert max(risky, key=lambda play: risky[play].liking) == "KH"
    # Seven of the eight unseen cards lie between the 4 and the king, and the others hold seven.
    assert risky["4D"].expected < risky["KH"].expected - 3


def test_only_a_view_has_opinions():
    with pytest.raises(TypeError, match="view must be a View"):
        expert.expected("3D 4D")


def test_expected_results_foretell_real_ones():
    made = [forecast for seed in range(150) for forecast in forecasts(CLASSIC, seed)]
    expected, results = [f.expected for f in made], [f.result for f in made]
    assert correlation(expected, results) > 0.5
    assert fmean(expected) == pytest.approx(fmean(results), abs=0.5)
