"""The machine players. Each sees a `View` and nothing else, and works in integers."""

from typing import Final

from bigtwo.ai import easy, expert, hard, normal
from bigtwo.ai.levels import LEVELS, level_number, level_of, needs_weights, stand_in
from bigtwo.ai.trained import CHECKSUM
from bigtwo.ai.whim import WHIMS, whim
from bigtwo.rules import Play, View

__all__ = ["LEVELS", "VERSION", "choose", "level_number", "level_of", "needs_weights", "stand_in"]

# Guests replay the host's machines, so this changes whenever any level would choose differently:
# the first part by hand, the second with Expert's weights.
VERSION: Final = f"3.{CHECKSUM:08x}"

# These levels make Hard's move unless Expert likes its own better by this many logits. So their
# mistakes are the smaller ones of a plausible player, and none is random.
TOLERANCES: Final = {"5": 32, "6": 21, "7": 12}


def choose(view: View, level: int | str = "expert", seed: int = 0) -> Play:
    """The play that a machine of this level makes. The same view and seed give the same play."""
    if not isinstance(view, View):
        raise TypeError(f"view must be a View, such as View.parse gives, not {view!r:.40}")
    if not isinstance(seed, int):
        raise TypeError(f"seed must be an int, not {seed!r:.40}")
    level = level_of(level)
    if view.position.winner is not None or view.position.turn != view.seat:
        raise ValueError("it is not this player's turn")
    match level:
        case "easy":
            return easy.choose(view, seed)
        case "2":
            # A player who has begun to plan, but only remembers to at three turns in five.
            plans = whim(view, seed, "plans") < WHIMS * 3 // 5
            return normal.choose(view) if plans else easy.choose(view, seed)
        case "normal":
            return normal.choose(view)
        case "hard":
            return hard.choose(view)
        case "expert":
            return expert.choose(view)
    return expert.choose(view, hard.choose(view), TOLERANCES[level])
