"""A neural network in plain integers, so that every device gets the very same numbers.

A row of weights is one big int with a 32-bit lane for each output. A layer is then a sum of
rows, which Python adds and multiplies in C, hundreds of lanes at a time.
"""

from collections.abc import Iterator, Sequence
from itertools import compress
from operator import mul
from struct import Struct
from typing import Final

from bigtwo.ai.bits import WORD
from bigtwo.ai.features import MOVE_WORDS, STATE_WORDS

# Fixed point: this many bits of a weight, and of an activation, come after the point.
WEIGHT_BITS: Final = 12
SIGNAL_BITS: Final = 8
OUTPUT_ONE: Final = 1 << WEIGHT_BITS + SIGNAL_BITS

# Each layer's inputs and outputs, in the order of the file. For each input and then the bias,
# the file has a two-byte scale, and a byte for each output: 128 + weight / scale.
SHAPES: Final = {
    "state": (STATE_WORDS * WORD, 384),
    "thought": (384, 256),
    "outlook": (256, 2),
    "context": (256, 256),
    "move": (MOVE_WORDS * WORD, 256),
    "joint": (256, 128),
    "last": (128, 48),
    "scores": (48, 3),
}

Outputs = tuple[int, ...]

_ROWS_A_STEP: Final = 128
_AS_FLAGS: Final = bytes.maketrans(b"01", b"\0\1")


class Layer:
    def __init__(self, outputs: int) -> None:
        self.rows: list[int] = []
        self.bias = 0
        self._lanes = Struct(f"<{outputs}i")
        self._ones = ((1 << 32 * outputs) - 1) // 0xFFFFFFFF
        self._signs = self._ones << 31
        self._kept = self._signs - (self._ones << WEIGHT_BITS)

    def read_row(self, data: bytes) -> int:
        spread = bytearray(self._lanes.size)
        spread[::4] = data[2:]
        row = int.from_bytes(spread, "little") - (self._ones << 7)
        return row * int.from_bytes(data[:2], "little")

    def of_bits(self, words: Sequence[int]) -> int:
        digits = "".join([f"{word:064b}" for word in reversed(words)])
        flags = digits.encode().translate(_AS_FLAGS)[::-1]
        return sum(compress(self.rows, flags), self.bias) << SIGNAL_BITS

    def of_signals(self, signals: Sequence[int]) -> int:
        products = map(mul, compress(self.rows, signals), filter(None, signals), strict=True)
        total: int = sum(products, self.bias << SIGNAL_BITS)
        return total

    def signals(self, sums: int) -> tuple[int, ...]:
        """ReLU, and back to the scale of an activation."""
        lifted = sums + self._signs  # No lane is negative now, so none borrows from the next.
        positive = lifted & self._signs
        return self._unpack((lifted & self._kept & positive - (positive >> 31)) >> WEIGHT_BITS)

    def outputs(self, sums: int) -> Outputs:
        return self._unpack(sums + self._signs ^ self._signs)

    def _unpack(self, lanes: int) -> tuple[int, ...]:
        return self._lanes.unpack(lanes.to_bytes(self._lanes.size, "little"))


class Network:
    def __init__(self) -> None:
        self.layers = {name: Layer(outputs) for name, (_, outputs) in SHAPES.items()}

    def read(self, data: bytes) -> Iterator[None]:
        """Take in a file of weights, pausing every so often."""
        start = 0
        for name, (inputs, outputs) in SHAPES.items():
            layer = self.layers[name]
            for index in range(inputs + 1):
                layer.rows.append(layer.read_row(data[start : start + 2 + outputs]))
                start += 2 + outputs
                if index % _ROWS_A_STEP == 0:
                    yield
            layer.bias = layer.rows.pop()

    def judge(self, state: list[int], moves: list[int]) -> tuple[Outputs, list[Outputs]]:
        """The expected result and the logit of going out first; and three outputs for each move.

        Those are its logit, and what it adds to the first two.
        """
        first, second, outlook, context, move, joint, last, scores = self.layers.values()
        thought = second.signals(second.of_signals(first.signals(first.of_bits(state))))
        shared = context.of_signals(thought)
        judged = []
        for start in range(0, len(moves), MOVE_WORDS):
            signals = move.signals(shared + move.of_bits(moves[start : start + MOVE_WORDS]))
            signals = last.signals(last.of_signals(joint.signals(joint.of_signals(signals))))
            judged.append(scores.outputs(scores.of_signals(signals)))
        return outlook.outputs(outlook.of_signals(thought)), judged
