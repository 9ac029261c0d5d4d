"""The player and its critic, in PyTorch."""

from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from bigtwo.ai.bits import WORD
from bigtwo.ai.features import HAND_WORDS, MOST_MOVES, TABLE_WORDS
from bigtwo.ai.network import SHAPES
from bigtwo.ai.seats import PLACES
from lab.rewards import REWARDS

Words = NDArray[np.int64]

_NO_MOVE = -1e4  # The logit of a slot that holds no move: far below any that a network gives.

# bfloat16 is four times as fast as float32 on a processor that has it, and an eighth elsewhere.
FAST = torch.bfloat16 if torch.cpu.get_capabilities().get("avx512_bf16") else torch.float32

_BITS = (torch.arange(256)[:, None] >> torch.arange(8) & 1).to(FAST).view(torch.uint8).numpy()


def unpack(words: Words) -> Tensor:
    """Rows of words as rows of 0.0 and 1.0, with blank rows added up to a round number.

    Each new shape costs a compilation in oneDNN, so there should be few.
    """
    step = max(32, 1 << len(words).bit_length() >> 5)
    padded = np.zeros((-(-len(words) // step) * step, words.shape[1]), np.int64)
    padded[: len(words)] = words
    bits = _BITS.take(padded.view(np.uint8), axis=0, mode="wrap")
    return torch.from_numpy(bits.reshape(len(padded), -1)).view(FAST)


class Verdict(NamedTuple):
    log_odds: Tensor  # [decisions, MOST_MOVES]: the log of each move's probability.
    offset: Tensor  # [decisions]: what the logits have in common, which changes no choice.
    outlook: Tensor  # [decisions, 2]: the expected result, and the logit of going out first.
    changes: Tensor  # [moves, 2]: what each move adds to those two.
    thought: Tensor  # The state's last layer, with the blank rows that `unpack` adds.


class Player(nn.Module):
    """Scores each move from the state and the hand that the move leaves."""

    def __init__(self) -> None:
        super().__init__()
        self.state = nn.Linear(*SHAPES["state"])
        self.thought = nn.Linear(*SHAPES["thought"])
        self.outlook = nn.Linear(*SHAPES["outlook"])
        self.context = nn.Linear(*SHAPES["context"])
        self.move = nn.Linear(*SHAPES["move"], bias=False)
        self.joint = nn.Linear(*SHAPES["joint"])
        self.last = nn.Linear(*SHAPES["last"])
        self.scores = nn.Linear(*SHAPES["scores"], bias=False)

    def forward(self, states: Words, moves: Words, choices: Words) -> Verdict:
        bits = unpack(moves)
        owners = np.zeros(len(bits), np.int64)
        owners[: len(moves)] = np.repeat(np.arange(len(choices)), choices)
        thought = self.thought(self.state(unpack(states)).relu_()).relu_()
        context = self.context(thought).index_select(0, torch.from_numpy(owners))
        joint = context.addmm_(bits, self.move.weight.T).relu_()
        last = self.last(self.joint(joint).relu_()).relu_()
        scores = (last.float() @ self.scores.weight.float().T)[: len(moves)]
        slots = torch.from_numpy(np.flatnonzero(np.arange(MOST_MOVES) < choices[:, None]))
        logits = torch.full((len(choices) * MOST_MOVES,), _NO_MOVE)
        logits = logits.index_copy(0, slots, scores[:, 0]).view(-1, MOST_MOVES)
        outlook = self.outlook(thought)[: len(states)].float()
        return Verdict(logits.log_softmax(1), logits.logsumexp(1), outlook, scores[:, 1:], thought)


class Critic(nn.Module):
    """What only training needs: values that see every hand, and the player's guess at them."""

    def __init__(self, hand: int = 96, wide: int = 256) -> None:
        super().__init__()
        thought = SHAPES["thought"][1]
        self.hand = nn.Linear(HAND_WORDS * WORD, hand)
        self.hands = nn.Linear(PLACES * hand, wide)
        self.table = nn.Linear((TABLE_WORDS + 1) * WORD, wide, bias=False)
        self.thought = nn.Linear(thought, wide, bias=False)
        self.middle = nn.Linear(wide, 192)
        self.last = nn.Linear(192, 128)
        self.values = nn.Linear(128, REWARDS * PLACES)
        self.holders = nn.Linear(thought, 13 * PLACES)

    def forward(self, states: Words, secrets: Words, verdict: Verdict) -> Tensor:
        """[decisions, REWARDS, PLACES]. The mover's result is a correction to its own outlook."""
        hands = unpack(np.hstack([states[:, :HAND_WORDS], secrets[:, :-1]]))
        shared = states[:, HAND_WORDS : HAND_WORDS + TABLE_WORDS]
        table = unpack(np.hstack([shared, secrets[:, -1:]]))
        each = self.hand(hands.view(-1, HAND_WORDS * WORD)).relu_()
        wide = self.hands(each.view(len(table), -1)) + self.table(table)
        wide = (wide + self.thought(verdict.thought.detach())).relu_()
        values: Tensor = self.values(self.last(self.middle(wide).relu_()).relu_())
        values = values[: len(states)].float().view(-1, REWARDS, PLACES)
        values[:, 0, 0] += verdict.outlook[:, 0].detach()
        return values

    def guess(self, verdict: Verdict) -> Tensor:
        """[decisions, PLACES, ranks]: log chances of where an unseen card is, as in `holders`."""
        logits = self.holders(verdict.thought)[: len(verdict.outlook)].float()
        return logits.view(-1, PLACES, 13).log_softmax(1)
