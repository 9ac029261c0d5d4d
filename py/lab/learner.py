"""Proximal policy optimisation of the player, and regression of its critic."""

from copy import deepcopy
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from lab.model import FAST, Critic, Player
from lab.rewards import OUT_FIRST, RESULT
from lab.selfplay import Lessons
from lab.soap import Soap

CLIP = 0.2
ADVANTAGE_SCALE = 0.35  # About their standard deviation.
# What each loss counts for. Entropy's weight changes through a run, and drift is only reported.
LOSSES = {
    "policy": 1,
    "entropy": 0,
    "critic": 1,
    "outlook": 1,
    "worth": 1,
    "chance": 0.5,
    "holders": 1,
    "offset": 2e-5,  # Left free, it wanders off, and takes the logits' precision with it.
    "drift": 0,
}


class Settings(NamedTuple):
    player_rate: float
    critic_rate: float
    entropy: float
    trace: float  # λ: how far returns trust what happened over the critic.


class Learner:
    def __init__(self, player: Player, critic: Critic) -> None:
        self.exact = nn.ModuleDict({"player": player, "critic": critic})
        # Steps are too small for bfloat16, so they are added up apart from the working copy.
        self._fast = deepcopy(self.exact).to(FAST)
        self.player: Player = self._fast["player"]
        self.critic: Critic = self._fast["critic"]
        self.average: Player = deepcopy(player)
        self._optimiser = Soap([player.parameters(), critic.parameters()])

    def state(self) -> dict[str, Any]:
        parts = {"exact": self.exact, "average": self.average, "optimiser": self._optimiser}
        return {name: part.state_dict() for name, part in parts.items()}

    def restore(self, state: dict[str, Any]) -> None:
        self.exact.load_state_dict(state["exact"])
        self._fast.load_state_dict(state["exact"])
        self.average.load_state_dict(state["average"])
        self._optimiser.load_state_dict(state["optimiser"])

    def learn(
        self, lessons: Lessons, size: int, settings: Settings, random: np.random.Generator
    ) -> Tensor:
        """One pass, in minibatches of about `size`. Returns the means of `_losses`."""
        # A move that was all but certain teaches little: take a few, and count them for the rest.
        share = np.clip(5 * (1 - lessons.chances), 0.25, 1)
        rows = random.permutation(np.flatnonzero(random.random(len(share)) < share))
        player, critic = self._optimiser.param_groups
        player["lr"], critic["lr"] = settings.player_rate, settings.critic_rate
        counts = torch.tensor([*(LOSSES | {"entropy": -settings.entropy}).values()])
        seen, weights = [], lessons.weights / share
        for batch in np.array_split(rows, max(1, round(len(rows) / size))):
            losses = self._losses(lessons.rows(batch), torch.from_numpy(weights[batch]))
            (losses @ counts).backward()
            self._step()
            seen.append(losses.detach())
        return torch.stack(seen).mean(0)

    @torch.no_grad()
    def blend_average(self, share: float) -> None:
        for old, new in zip(
            self.average.parameters(), self.exact["player"].parameters(), strict=True
        ):
            old.lerp_(new, share)

    @torch.no_grad()
    def _step(self) -> None:
        pairs = list(zip(self.exact.parameters(), self._fast.parameters(), strict=True))
        for exact, fast in pairs:
            exact.grad, fast.grad = fast.grad.float(), None
        self._optimiser.step()
        for exact, fast in pairs:
            fast.copy_(exact)

    def _losses(self, batch: Lessons, weights: Tensor) -> Tensor:
        """The mean of each of LOSSES."""
        tensor = torch.from_numpy
        verdict = self.player(batch.states, batch.moves, batch.choices)
        picked = verdict.log_odds.gather(1, tensor(batch.picks)[:, None])[:, 0]
        shift = (picked - tensor(batch.chances).clamp(min=1e-12).log()).clamp(-20, 3)
        change = shift.exp()
        advantages = tensor(batch.advantages * batch.ratios) / ADVANTAGE_SCALE
        policy = -torch.minimum(change * advantages, change.clamp(1 - CLIP, 1 + CLIP) * advantages)
        entropy = -(verdict.log_odds.exp() * verdict.log_odds).sum(1)
        returns, among_equals = tensor(batch.returns), tensor(batch.among_equals)
        critic = (self.critic(batch.states, batch.secrets, verdict) - returns).square().mean((1, 2))
        outlook = (verdict.outlook[:, 0] - returns[:, RESULT, 0]).square() * among_equals
        made = verdict.changes[tensor(batch.choices.cumsum() - batch.choices + batch.picks)]
        worth = (made[:, 0] - tensor(batch.gains)).square()
        before = _surprise(verdict.outlook[:, 1], returns[:, OUT_FIRST, 0].clamp(0, 1))
        after = _surprise(verdict.outlook[:, 1].detach() + made[:, 1], tensor(batch.out_first))
        chance = (before + after) * among_equals
        held = tensor(np.bitwise_count(batch.holders[:, :, None] >> 4 * np.arange(13) & 15))
        holders = -(self.critic.guess(verdict) * held).sum((1, 2)) / held.sum((1, 2))
        drift = (change - 1 - shift) * tensor(batch.ratios)
        offset = verdict.offset.square()
        losses = policy, entropy, critic, outlook, worth, chance, holders, offset, drift
        return torch.stack(losses) @ weights / weights.sum()


def _surprise(logits: Tensor, chances: Tensor) -> Tensor:
    return nn.functional.binary_cross_entropy_with_logits(logits, chances, reduction="none")
