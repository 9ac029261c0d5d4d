"""Chromium, held to the stricter rules of Safari. docs/browsers.md gives their sources."""

import pytest

from support.playing import tap

ONLY_WITHIN_A_TAP = """{
    window.granted = [];
    const guard = (owner, method) => (owner[method] = async () => {
        if (window.event?.type !== "click") throw new DOMException("No tap", "NotAllowedError");
        granted.push(method);
        return { released: false, release() {} };
    });
    guard(navigator.clipboard, "writeText");
    guard(navigator.wakeLock, "request");
}"""
INTERRUPTIBLE = """
    window.contexts = [];
    window.AudioContext = class extends AudioContext {
        tones = 0;
        constructor() { super(); contexts.push(this); }
        get state() { return this.interrupted ? "interrupted" : super.state; }
        createOscillator() { this.tones++; return super.createOscillator(); }
    };"""


def test_a_tap_copies_and_gains_the_wake_lock(phone):
    phone.context.add_init_script(ONLY_WITHIN_A_TAP)
    page = phone.open("#friend")
    page.locator("[data-invite]").first.wait_for()
    assert page.evaluate("granted") == []
    tap(phone, "invite", "copy", "copy")
    assert page.evaluate("granted") == ["request", "writeText", "writeText"]


def test_interrupted_sound_is_dropped_and_comes_back_at_a_tap(phone):
    phone.context.add_init_script(INTERRUPTIBLE)
    page = phone.open("#daily")
    tap(phone, "card")
    phone.wait_until("() => contexts[0]?.state === 'running'")
    tones = page.evaluate("contexts[0].interrupted = true, contexts[0].tones")
    phone.python("browser._speaker.play('win')")
    assert page.evaluate("contexts[0].tones") == tones
    tap(phone, "card")
    phone.wait_until("() => contexts[1]?.state === 'running'")
    tap(phone, "card")
    phone.wait_until("() => contexts[1].tones > 0")


SPEAK = """
import asyncio
from bigtwo.web import sound
sound.SECONDS_TO_START, sound.SECONDS_PER_BYTE = {limit}, 0.01
ends, ended = [], asyncio.Event()
cancel = sound.Speaker().speak("Pass", "en", lambda: (ends.append(1), ended.set()))
await asyncio.wait_for(ended.wait(), 20)
await asyncio.sleep(0.2)
cancel()
len(ends)
"""


@pytest.mark.parametrize(
    ("events", "limit"), [([], 0.05), (["start"], 0.05), (["start", "end"], 60), (["error"], 60)]
)
def test_speech_ends_once_even_if_the_browser_drops_it(phone, events, limit):
    phone.context.add_init_script(
        f"speechSynthesis.speak = (it) => {events}.forEach((e) => it.dispatchEvent(new Event(e)))"
    )
    phone.open()
    assert phone.python(SPEAK.format(limit=limit)) == 1
