"""Quiet sounds, made on the spot, and the browser's voice."""

import asyncio
from collections.abc import Callable
from typing import Any, Final, NamedTuple

import js
from pyodide.ffi import create_proxy

from bigtwo.session.world import Cancel
from bigtwo.ui.device import Sound

SECONDS_TO_START = 3
SECONDS_PER_BYTE = 0.15  # Of UTF-8: about twice what speaking takes, in English or Chinese.


class Tone(NamedTuple):
    start: float  # Seconds.
    length: float
    pitch: float  # Hertz.
    volume: float
    glide: float = 1  # The pitch at the end, as a share of the first.


def _chime(*pitches: float, gap: float, volume: float = 0.05) -> tuple[Tone, ...]:
    return tuple(Tone(place * gap, 0.45, pitch, volume) for place, pitch in enumerate(pitches))


TONES: Final[dict[Sound, tuple[Tone, ...]]] = {
    "select": (Tone(0, 0.035, 1100, 0.03, 0.6),),
    "play": (Tone(0, 0.03, 1800, 0.04, 0.3), Tone(0.01, 0.1, 210, 0.16, 0.45)),
    "pass": (Tone(0, 0.06, 170, 0.08, 0.7), Tone(0.09, 0.06, 150, 0.06, 0.7)),
    "deal": tuple(Tone(card * 0.04, 0.03, 1300 + card * 40, 0.02, 0.4) for card in range(9)),
    "turn": (Tone(0.16, 0.3, 659, 0.04), Tone(0.26, 0.45, 880, 0.04)),
    "win": _chime(523, 659, 784, 1047, gap=0.1),
    "lose": _chime(440, 392, 330, gap=0.14, volume=0.035),
    "alarm": _chime(880, 622, 880, 622, gap=0.2, volume=0.1),
}


class Speaker:
    def __init__(self) -> None:
        self._context: Any = None
        self._utterance: Any = None

    def wake(self) -> None:
        """Browsers start audio only after a tap, and iOS stops it when the app is left."""
        if self._context is not None and self._context.state == "interrupted":
            self._context.close()  # Safari may never resume one that is in this state.
            self._context = js.AudioContext.new()
        if self._context is not None and self._context.state == "suspended":
            self._context.resume()

    def play(self, sound: Sound) -> None:
        # A hidden tab only calls its player back.
        unwanted = js.document.hidden and sound != "turn"
        if unwanted or not js.navigator.userActivation.hasBeenActive:
            return
        if self._context is None:
            self._context = js.AudioContext.new()
        elif self._context.state != "running":
            self._context.resume()
            return  # Its clock is stopped, so the sounds would pile up and all ring at once.
        for tone in TONES[sound]:
            self._ring(tone)

    def speak(self, text: str, language: str, done: Callable[[], None]) -> Cancel:
        """iOS can drop speech without a word, so `done` also comes when the time is up."""
        # Kept, because browsers drop the events of an utterance that nothing refers to.
        utterance = self._utterance = js.SpeechSynthesisUtterance.new(text)
        loop = asyncio.get_event_loop()
        limit = loop.call_later(SECONDS_TO_START, lambda: finish())

        def cancel() -> None:
            limit.cancel()
            if utterance.onend:
                utterance.onstart = utterance.onend = utterance.onerror = None
                listener.destroy()
                js.speechSynthesis.cancel()

        def finish() -> None:
            cancel()
            done()

        def on_event(event: Any) -> None:
            nonlocal limit
            limit.cancel()
            speaking = SECONDS_TO_START + SECONDS_PER_BYTE * len(text.encode())
            limit = loop.call_later(speaking if event.type == "start" else 0, finish)

        listener = create_proxy(on_event)
        utterance.lang = language
        utterance.onstart = utterance.onend = utterance.onerror = listener
        js.speechSynthesis.speak(utterance)
        return cancel

    def _ring(self, tone: Tone) -> None:
        context = self._context
        start = context.currentTime + tone.start
        end = start + tone.length
        wave, envelope = context.createOscillator(), context.createGain()
        wave.type = "triangle"
        wave.frequency.setValueAtTime(tone.pitch, start)
        wave.frequency.exponentialRampToValueAtTime(tone.pitch * tone.glide, end)
        envelope.gain.setValueAtTime(0, start)
        envelope.gain.linearRampToValueAtTime(tone.volume, start + 0.004)
        envelope.gain.exponentialRampToValueAtTime(0.0001, end)
        wave.connect(envelope).connect(context.destination)
        wave.start(start)
        wave.stop(end)
