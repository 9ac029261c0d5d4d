"""Fits the weights of Hard's concerns to the moves that Expert makes."""

from random import Random

import torch

from bigtwo.ai import expert, hard
from bigtwo.ai.plan import Planner
from bigtwo.rules import PRESETS
from lab.deals import dealt_round


def fit_hard(rounds: int, players: int) -> dict[str, int]:
    """A softmax regression over the moves of each decision, in hundredths of a logit."""
    random, concerns, picks = Random(0), [], []
    for _ in range(rounds):
        played = dealt_round(random.choice([*PRESETS.values()]), random, players)
        while played.position.winner is None:
            view = played.view(played.position.turn)
            scales = hard.Scales(view, Planner(view.hand, view.position.ranking))
            moves, play = scales.moves(), expert.choose(view)
            if 1 < len(moves) <= 32 and play in moves:
                concerns.append(torch.tensor([list(scales.concerns(m).values()) for m in moves]))
                picks.append(moves.index(play))
            played = played.after(play)
    amounts = torch.nn.utils.rnn.pad_sequence(concerns, batch_first=True) / 256
    absent = torch.arange(amounts.shape[1]) >= torch.tensor([[len(rows)] for rows in concerns])
    weights = torch.zeros(len(hard.WEIGHTS), requires_grad=True)
    optimiser = torch.optim.LBFGS([weights], max_iter=150, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        optimiser.zero_grad()
        logits = (amounts @ weights).masked_fill(absent, -1e4)
        value = torch.nn.functional.cross_entropy(logits, torch.tensor(picks))
        value.backward()
        return value

    optimiser.step(loss)
    return dict(zip(hard.WEIGHTS, (100 * weights).round().int().tolist(), strict=True))
