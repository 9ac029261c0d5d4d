"""What training sees and is paid. None of this needs PyTorch."""

from random import Random

import pytest

from bigtwo.ai import expert
from bigtwo.ai.features import MOVE_WORDS, STATE_WORDS
from bigtwo.rules import CANTON, CLASSIC, HONGKONG
from lab.deals import dealt_round, training_round
from lab.partners import JUNIOR, company
from lab.rewards import rewards
from lab.tables import SECRET_WORDS, Question, Table


def test_training_shows_the_network_what_the_game_does(monkeypatch):
    shown, judge = [], expert.loaded().judge
    monkeypatch.setattr(
        expert.loaded(), "judge", lambda *words: shown.append(words) or judge(*words)
    )
    random = Random(0)
    for _ in range(40):
        start = training_round(random)
        table = Table(start, company(random, len(start.dealt), JUNIOR))
        while table.advance(with_forced=False):
            table.ask(question := Question())
            table.tell_secrets(question)
            view = table.round().view(table.position.turn)
            expert.choose(view)
            assert sum(question.holders) == view.unseen & ~table.position.undealt
            assert shown[-1] == (question.states, question.moves)
            assert len(question.states) == STATE_WORDS
            assert len(question.moves) == MOVE_WORDS * len(table.moves)
            assert len(question.secrets) == SECRET_WORDS
            words = question.states + question.moves + question.secrets
            assert all(0 <= word < 1 << 62 for word in words)
            table.play(random.choice(table.moves))
    assert len(shown) > 300


def ended(rules, counts, scores=None):
    start = dealt_round(rules, Random(0), len(counts))
    history = ((0, start.view(start.position.turn).legal_plays()[0]),)
    position = start.position._replace(counts=counts, turn=0, history=history)
    return start._replace(position=position, scores=scores or start.scores)


@pytest.mark.parametrize(
    ("rules", "counts", "chips", "unit"),
    [
        (HONGKONG, (0, 3, 8, 13), [71, -3, -16, -52], 12),
        (CANTON, (0, 3, 8, 13), [71, 59, 7, -137], 18),
        (HONGKONG, (0, 11, 12), [35, -11, -24, 0], 9),
    ],
)
def test_early_in_a_match_only_the_round_counts(rules, counts, chips, unit):
    assert rewards(ended(rules, counts)) == [[won / unit for won in chips], [0] * 4, [1, 0, 0, 0]]


def test_ending_the_match_pays_its_winner_not_the_rounds():
    results, prospects, _ = rewards(ended(CLASSIC, (0, 3, 8, 1), scores=(30, 20, 48, 40)))
    assert max(results) == results[0]
    assert [change > 0 for change in prospects] == [False, True, False, False]
    assert sum(prospects) == pytest.approx(0)
