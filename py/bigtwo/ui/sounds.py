"""The game's sounds, as the tones that each is made of."""

from typing import Final, Literal, NamedTuple

Sound = Literal[
    "select",
    "deal",
    "play",
    "five",
    "bomb",
    "pass",
    "sweep",
    "unbeatable",
    "last-card",
    "turn",
    "win",
    "lose",
    "chips",
    "stamp",
    "fanfare",
    "alarm",
]


class Tone(NamedTuple):
    start: float  # Seconds.
    length: float
    pitch: float  # Hertz.
    volume: float
    glide: float = 1  # The pitch at the end, as a share of the first.


def _chime(*pitches: float, gap: float, volume: float = 0.05, start: float = 0) -> list[Tone]:
    return [Tone(start + place * gap, 0.45, pitch, volume) for place, pitch in enumerate(pitches)]


def _clicks(count: int, gap: float, pitch: float, rise: float, start: float = 0) -> list[Tone]:
    return [Tone(start + n * gap, 0.03, pitch + n * rise, 0.025, 0.4) for n in range(count)]


def _thud(start: float, volume: float = 0.16) -> list[Tone]:
    return [Tone(start, 0.03, 1800, 0.04, 0.3), Tone(start + 0.01, 0.1, 210, volume, 0.45)]


# The later starts keep step with the animations in static/css and static/js/page/travel.js.
TONES: Final[dict[Sound, list[Tone]]] = {
    "select": [Tone(0, 0.035, 1100, 0.03, 0.6)],
    "deal": _clicks(9, 0.04, 1300, 40),
    "play": _thud(0.08),
    "five": _clicks(4, 0.045, 1200, 220) + _thud(0.2) + _chime(587, 880, gap=0.07, start=0.24),
    "bomb": [Tone(0, 0.2, 900, 0.04, 0.3), Tone(0.2, 0.7, 140, 0.3, 0.2), *_thud(0.2)],
    "pass": [Tone(0, 0.06, 170, 0.08, 0.7), Tone(0.09, 0.06, 150, 0.06, 0.7)],
    "sweep": _clicks(5, 0.03, 1500, -180, start=0.35),
    "unbeatable": _chime(1319, 1976, gap=0.08, volume=0.03, start=0.25),
    "last-card": [Tone(0.3 + beat * 0.17, 0.13, 988, 0.06) for beat in range(3)],
    "turn": [Tone(0.16, 0.3, 659, 0.04), Tone(0.26, 0.45, 880, 0.04)],
    "win": _chime(523, 659, 784, 1047, gap=0.1),
    "lose": _chime(440, 392, 330, gap=0.14, volume=0.035),
    "chips": _clicks(7, 0.07, 2600, 90, start=0.8),
    "stamp": _thud(0.85, volume=0.22),
    "fanfare": _chime(784, 784, 1047, 1319, 1568, gap=0.12, start=0.55),
    "alarm": _chime(880, 622, 880, 622, gap=0.2, volume=0.1),
}
