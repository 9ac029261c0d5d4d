"""Quiet sounds, made on the spot, and the browser's voice."""

import asyncio
from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import create_proxy

from bigtwo.session.world import Cancel
from bigtwo.ui.sounds import TONES, Sound, Tone

SECONDS_TO_START = 3
SECONDS_PER_BYTE = 0.15  # Of UTF-8: about twice what speaking takes, in English or Chinese.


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
