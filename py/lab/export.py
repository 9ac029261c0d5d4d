"""Networks as files: the player as the game reads it, and the critic in the same form."""

from pathlib import Path
from zlib import crc32

import numpy as np
import torch
from torch import nn

from bigtwo.ai.network import WEIGHT_BITS
from lab.model import Critic, Player

# Under the folder that holds both packages.
PLAYER_FILE = "bigtwo/ai/expert.bin"
CHECKSUM_FILE = "bigtwo/ai/trained.py"
CRITIC_FILE = "lab/critic.bin"
NOTE = '"""Written by training, beside `expert.bin`."""\n\nCHECKSUM = 0x{:08X}\n'


def quantised(network: nn.Module) -> bytes:
    data = b""
    for layer in network.children():
        weights = layer.weight.detach().numpy().T
        bias = np.zeros(layer.out_features) if layer.bias is None else layer.bias.detach().numpy()
        rows = np.vstack([weights, bias]) * (1 << WEIGHT_BITS)
        scales = np.ceil(np.abs(rows).max(1, keepdims=True) / 127).clip(min=1)
        cells = (np.rint(rows / scales) + 128).astype(np.uint8)
        data += np.hstack([scales.astype("<u2").view(np.uint8), cells]).tobytes()
    return data


@torch.no_grad()
def fill(network: nn.Module, data: bytes) -> None:
    """Give a network the weights that `quantised` wrote."""
    if len(data) != len(quantised(network)):
        raise ValueError(f"these weights are not those of a {type(network).__name__} of this shape")
    start = 0
    for layer in network.children():
        shape = layer.in_features + 1, layer.out_features + 2
        table = np.frombuffer(data, np.uint8, shape[0] * shape[1], start).reshape(shape)
        scales = table[:, :2].copy().view("<u2") / (1 << WEIGHT_BITS)
        rows = torch.from_numpy((table[:, 2:] - 128.0) * scales)
        layer.weight[:] = rows[:-1].T
        if layer.bias is not None:
            layer.bias[:] = rows[-1]
        start += table.size


def read_player(path: Path) -> Player:
    player = Player()
    fill(player, path.read_bytes())
    return player


def read_critic(path: Path) -> Critic:
    critic = Critic()
    fill(critic, path.read_bytes())
    return critic


def export(player: Player, critic: Critic, source: Path) -> None:
    weights = quantised(player)
    for name, data in (
        (PLAYER_FILE, weights),
        (CHECKSUM_FILE, NOTE.format(crc32(weights)).encode()),
        (CRITIC_FILE, quantised(critic)),
    ):
        (source / name).parent.mkdir(parents=True, exist_ok=True)
        (source / name).write_bytes(data)
