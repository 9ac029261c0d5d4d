"""SOAP (Vyas and others, arXiv 2409.11321): Adam in the eigenbasis of each layer's gradients.

Gauges make a layer's inputs strongly correlated, which is what slows plain Adam down.
"""

from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor

from lab.model import FAST

MOMENTUM = 0.9
MEMORY = 0.99
SAMPLE_EVERY = 4
ROTATE_EVERY = 200


class Soap(torch.optim.Optimizer):
    def __init__(self, groups: list[Iterable[Tensor]]) -> None:
        super().__init__([{"params": group} for group in groups], {"lr": 0.0, "decay": 0.02})

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        for group, weight in [(each, w) for each in self.param_groups for w in each["params"]]:
            gradient = weight.grad.view(len(weight), -1).to(FAST)
            state = self.state[weight] or self._start(weight, gradient)
            state["steps"] += 1
            if state["steps"] % SAMPLE_EVERY == 1:
                state["moments"][0].lerp_((gradient @ gradient.T).float(), 0.02)
                state["moments"][1].lerp_((gradient.T @ gradient).float(), 0.02)
            if state["steps"] % ROTATE_EVERY == 0 or state["steps"] in (10, 40, 100):
                _rotate(state)
            left, right = (basis.to(FAST) for basis in state["bases"])
            turned = (left.T @ gradient @ right).float()
            state["mean"].lerp_(turned, 1 - MOMENTUM)
            state["square"].lerp_(turned.square_(), max(1 - MEMORY, 1 / state["steps"]))
            move = (state["mean"] / state["square"].sqrt().add_(1e-9)).to(FAST)
            weight.mul_(1 - group["lr"] * group["decay"])
            weight.sub_((left @ move @ right.T).view_as(weight), alpha=group["lr"])

    def _start(self, weight: Tensor, gradient: Tensor) -> dict[str, Any]:
        self.state[weight] = state = {
            "steps": 0,
            "mean": torch.zeros(gradient.shape),
            "square": torch.zeros(gradient.shape),
            "moments": [torch.zeros(side, side) for side in gradient.shape],
            "bases": [torch.eye(side).to(FAST) for side in gradient.shape],
        }
        return state


def _rotate(state: dict[str, Any]) -> None:
    """Move to fresh eigenbases, and carry Adam's averages over."""
    fresh = []
    for moment in state["moments"]:
        damped = moment / (moment.trace() + 1e-30) + 1e-7 * torch.eye(len(moment))
        fresh.append(torch.linalg.eigh(damped).eigenvectors.contiguous())
    left, right = (new.T @ old.float() for new, old in zip(fresh, state["bases"], strict=True))
    state["mean"] = left @ state["mean"] @ right.T
    state["square"] = left.square() @ state["square"] @ right.square().T
    state["bases"] = [basis.to(FAST) for basis in fresh]
